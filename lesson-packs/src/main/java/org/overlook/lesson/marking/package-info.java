/** Finds the truth of a question, in its key or in the terrain, and marks answers against it. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.lesson.marking;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
