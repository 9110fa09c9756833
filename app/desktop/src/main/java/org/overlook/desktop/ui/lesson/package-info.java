/**
 * Playing a lesson in the window. Start at {@link LessonController}, which shows a {@link
 * LessonPanel} with a {@link QuestionCard} for each question. Each kind of answer has an {@link
 * AnswerInput}.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.desktop.ui.lesson;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
