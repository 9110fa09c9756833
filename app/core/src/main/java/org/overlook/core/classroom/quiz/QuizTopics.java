package org.overlook.core.classroom.quiz;

import org.overlook.lesson.model.Answer;
import org.overlook.network.messaging.Topic;

/** What passes between a {@link QuizService} and its clients (docs/reference/messages.md). */
final class QuizTopics {
  record Subscribe() {}

  record QuestionId(String question) {}

  /** Of the students in the class now: how many have answered, and how many are still writing. */
  record Tally(String question, int answered, int writing) {}

  record SaveError(String text) {}

  static final Topic<Subscribe> SUBSCRIBE = new Topic<>("quiz/ask", Subscribe.class);
  static final Topic<Answer> ANSWER = new Topic<>("quiz/answer", Answer.class);
  static final Topic<Answer> KEPT = new Topic<>("quiz/kept", Answer.class);
  static final Topic<Tally> TALLY = new Topic<>("quiz/tally", Tally.class);
  static final Topic<QuestionId> CLOSE = new Topic<>("quiz/close", QuestionId.class);
  static final Topic<QuestionId> CLOSE_CONFIRMED = new Topic<>("quiz/done", QuestionId.class);
  static final Topic<Reveal> REVEAL = new Topic<>("quiz/reveal", Reveal.class);
  static final Topic<Answer> DRAWING = new Topic<>("quiz/drawing", Answer.class);
  static final Topic<SaveError> SAVE_ERROR = new Topic<>("quiz/trouble", SaveError.class);

  private QuizTopics() {}
}
