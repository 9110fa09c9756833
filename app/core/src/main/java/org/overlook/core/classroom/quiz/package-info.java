/**
 * Answering a lesson's questions: for practice, as homework, or live in a class. Start at {@code
 * Quiz}, which has an implementation for each; {@code QuizService} is the host's side of a class.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.core.classroom.quiz;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
