package org.overlook.core.classroom.quiz;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import org.overlook.lesson.marking.Examiner;
import org.overlook.lesson.marking.Truth;
import org.overlook.lesson.model.Answer;
import org.overlook.lesson.model.Pack;
import org.overlook.lesson.model.Site;

/**
 * Answering alone with the keys at hand: an answer is marked when that is asked for, and nothing is
 * stored.
 */
public final class Practice extends Standings {
  private final Pack pack;
  private final Examiner examiner;
  private final Executor worker;

  public Practice(Pack pack, Site site, Executor worker) {
    this.pack = pack;
    this.examiner = new Examiner(site);
    this.worker = worker;
  }

  @Override
  public Kind kind() {
    return Kind.PRACTICE;
  }

  @Override
  public void answer(Answer answer) {
    change(answer.question(), it -> Standing.OPEN.giving(answer, false));
  }

  @Override
  public void reveal(String question) {
    standing(question).given().ifPresent(this::check);
  }

  private void check(Answer answer) {
    worker.execute(
        () -> {
          try {
            Truth truth =
                Markbook.truth(
                    pack, examiner, pack.lesson().question(answer.question()).orElseThrow());
            Reveal reveal =
                new Reveal(truth, List.of(examiner.grader(pack).apply(answer)), 0, 0, List.of());
            change(
                answer.question(),
                it ->
                    it.answer().equals(Optional.of(answer))
                        ? it.giving(answer, true).revealing(reveal)
                        : it);
          } catch (IllegalArgumentException unworkable) {
            complain(String.valueOf(unworkable.getMessage()));
          }
        });
  }
}
