package org.overlook.core.classroom.quiz;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.overlook.lesson.model.Answer;

/**
 * The state of one question, as one person sees it.
 *
 * @param kept whether the answer is safe: on the instructor's disk, or for homework on their own
 * @param closed whether it is too late to answer
 * @param answered how many of those in the class have, for an instructor
 * @param writing how many of those have changed theirs in the last moments
 * @param drawings the class's pins, sketches and outlines, without names, once revealed
 */
public record QuestionState(
    Optional<Answer> answer,
    boolean kept,
    boolean closed,
    int answered,
    int writing,
    Optional<Reveal> reveal,
    List<Answer> drawings) {
  static final QuestionState OPEN =
      new QuestionState(Optional.empty(), false, false, 0, 0, Optional.empty(), List.of());

  /** The answer, unless it has been taken back. */
  public Optional<Answer> given() {
    return answer.filter(it -> !it.saysNothing());
  }

  QuestionState giving(Answer given, boolean safe) {
    return new QuestionState(Optional.of(given), safe, closed, answered, writing, reveal, drawings);
  }

  QuestionState closing() {
    return new QuestionState(answer, kept, true, answered, writing, reveal, drawings);
  }

  QuestionState counting(QuizTopics.Tally tally) {
    return new QuestionState(
        answer, kept, closed, tally.answered(), tally.writing(), reveal, drawings);
  }

  QuestionState revealing(Reveal shown) {
    return new QuestionState(
        answer, kept, closed, answered, writing, Optional.of(shown), List.of());
  }

  QuestionState adding(Answer drawing) {
    return new QuestionState(
        answer,
        kept,
        closed,
        answered,
        writing,
        reveal,
        Stream.concat(drawings.stream(), Stream.of(drawing)).toList());
  }
}
