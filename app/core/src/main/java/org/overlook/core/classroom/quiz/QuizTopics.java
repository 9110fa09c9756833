package org.overlook.core.classroom.quiz;

import org.overlook.lesson.model.Answer;
import org.overlook.network.messaging.Topic;

/** What passes between a {@link QuizService} and its clients (docs/reference/messages.md). */
final class QuizTopics {
  record Ask() {}

  record About(String question) {}

  /** Of the students in the class now: how many have answered, and how many are still writing. */
  record Tally(String question, int answered, int writing) {}

  record SaveError(String text) {}

  static final Topic<Ask> ASK = new Topic<>("quiz/ask", Ask.class);
  static final Topic<Answer> ANSWER = new Topic<>("quiz/answer", Answer.class);
  static final Topic<Answer> KEPT = new Topic<>("quiz/kept", Answer.class);
  static final Topic<Tally> TALLY = new Topic<>("quiz/tally", Tally.class);
  static final Topic<About> CLOSE = new Topic<>("quiz/close", About.class);
  static final Topic<About> DONE = new Topic<>("quiz/done", About.class);
  static final Topic<Reveal> REVEAL = new Topic<>("quiz/reveal", Reveal.class);
  static final Topic<Answer> DRAWING = new Topic<>("quiz/drawing", Answer.class);
  static final Topic<SaveError> TROUBLE = new Topic<>("quiz/trouble", SaveError.class);

  private QuizTopics() {}
}
