package org.overlook.core.classroom.quiz;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.overlook.lesson.model.Answer;

/**
 * How one question stands for one person.
 *
 * @param kept whether the answer is safe: on the instructor's disk, or for homework on their own
 * @param closed whether it is too late to answer
 * @param answered how many of those in the class have, for an instructor
 * @param writing how many of those have changed theirs in the last moments
 * @param drawings the class's pins, sketches and outlines, without names, once revealed
 */
public record Standing(
    Optional<Answer> answer,
    boolean kept,
    boolean closed,
    int answered,
    int writing,
    Optional<Reveal> reveal,
    List<Answer> drawings) {
  static final Standing OPEN =
      new Standing(Optional.empty(), false, false, 0, 0, Optional.empty(), List.of());

  /** The answer, unless it has been taken back. */
  public Optional<Answer> given() {
    return answer.filter(it -> !it.saysNothing());
  }

  Standing giving(Answer given, boolean safe) {
    return new Standing(Optional.of(given), safe, closed, answered, writing, reveal, drawings);
  }

  Standing closing() {
    return new Standing(answer, kept, true, answered, writing, reveal, drawings);
  }

  Standing counting(Topics.Tally tally) {
    return new Standing(answer, kept, closed, tally.answered(), tally.writing(), reveal, drawings);
  }

  Standing revealing(Reveal shown) {
    return new Standing(answer, kept, closed, answered, writing, Optional.of(shown), List.of());
  }

  Standing adding(Answer drawing) {
    return new Standing(
        answer,
        kept,
        closed,
        answered,
        writing,
        reveal,
        Stream.concat(drawings.stream(), Stream.of(drawing)).toList());
  }
}
