/**
 * Works out the truth (the right answer) of a question from its key and the terrain, and marks
 * answers against it. Start with {@link LessonMarker}, which picks a {@link QuestionMarker} for
 * each kind of question.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.lesson.marking;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
