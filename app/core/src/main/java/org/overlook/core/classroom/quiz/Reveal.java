package org.overlook.core.classroom.quiz;

import java.util.List;
import org.overlook.lesson.marking.Grade;
import org.overlook.lesson.marking.Truth;

/**
 * The truth, and how the answers stood to it. The names are on the wire.
 *
 * @param own the reader's grade, if they answered
 * @param votes how many chose each option
 */
public record Reveal(Truth truth, List<Grade> own, int answered, int right, List<Integer> votes) {}
