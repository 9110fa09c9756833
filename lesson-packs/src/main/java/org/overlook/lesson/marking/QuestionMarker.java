package org.overlook.lesson.marking;

import org.overlook.lesson.model.Answer;

/** Marks answers to one question, whose truth it has already worked out. */
interface QuestionMarker {
  Truth truth();

  Grade grade(Answer answer);
}
