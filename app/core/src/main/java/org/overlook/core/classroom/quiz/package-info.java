/** Answering a lesson's questions: alone, as homework, or live in a class. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.core.classroom.quiz;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
