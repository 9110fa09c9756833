package org.overlook.lesson.marking;

import org.overlook.lesson.model.Answer;

/** One question with its truth worked out. */
interface Marker {
  Truth truth();

  Grade grade(Answer answer);
}
