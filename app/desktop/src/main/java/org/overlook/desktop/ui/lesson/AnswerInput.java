package org.overlook.desktop.ui.lesson;

import java.util.Optional;
import javafx.scene.Node;
import org.overlook.core.classroom.quiz.QuestionState;
import org.overlook.lesson.model.Answer;

/**
 * The controls with which a student answers one kind of question. {@link QuestionCard} picks the
 * one to use.
 */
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

  /** Shows the question's state, such as closed or revealed. It is called for each frame. */
  default void show(QuestionState questionState) {}

  /** Removes whatever the input has put in the viewport. */
  default void putAway() {}
}
