/**
 * Finds the question and the option that an answer was given to, after its lesson has been edited.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.lesson.edition;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
