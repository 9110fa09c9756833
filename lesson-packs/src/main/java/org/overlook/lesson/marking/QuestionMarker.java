package org.overlook.lesson.marking;

import org.overlook.lesson.model.Answer;

/** One question with its truth worked out. */
interface QuestionMarker {
  Truth truth();

  Grade grade(Answer answer);
}
