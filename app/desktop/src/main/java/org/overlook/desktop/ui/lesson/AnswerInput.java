package org.overlook.desktop.ui.lesson;

import java.util.Optional;
import javafx.scene.Node;
import org.overlook.core.classroom.quiz.QuestionState;
import org.overlook.lesson.model.Answer;

/** The means of giving one kind of answer. */
interface AnswerInput {
  Node node();

  /** What has been entered so far, if it amounts to an answer. */
  Optional<Answer> answer();

  /** Puts back an answer that was given before. */
  void restore(Answer given);

  /** Why the answer, though it is kept, cannot be marked as it is. */
  default Optional<String> validationError() {
    return Optional.empty();
  }

  /** Shows how the question stands, a few times a second. */
  default void show(QuestionState questionState) {}

  /** Takes away whatever it has put in the viewport. */
  default void putAway() {}
}
