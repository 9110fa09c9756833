package org.overlook.core.classroom.quiz;

import java.util.List;
import org.overlook.lesson.marking.Grade;
import org.overlook.lesson.marking.Truth;

/**
 * A revealed question's truth, and how the class did. The components' names are sent, so they never
 * change.
 *
 * @param own the reader's grade, if they answered
 * @param votes how many chose each option
 */
public record Reveal(Truth truth, List<Grade> own, int answered, int right, List<Integer> votes) {}
