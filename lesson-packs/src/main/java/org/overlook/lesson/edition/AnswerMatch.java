package org.overlook.lesson.edition;

import java.util.Optional;
import org.overlook.lesson.model.Answer;

/**
 * Where an answer belongs in the present edition of its lesson.
 *
 * @param now its question as it is worded now; empty if the lesson has lost that question
 * @param answer in the present question's terms: its id, its option's text, and a unit if that has
 *     changed
 * @param doubt why the match is not certain, in words for a teacher; empty if it is
 */
public record AnswerMatch(
    GivenAnswer given, Optional<Wording> now, Answer answer, Optional<String> doubt) {
  /** The id of its question, if it has one. */
  public Optional<String> question() {
    return now.map(it -> it.question().id());
  }
}
