package org.overlook.core.classroom.quiz;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import org.overlook.lesson.marking.LessonMarker;
import org.overlook.lesson.marking.Truth;
import org.overlook.lesson.model.Answer;
import org.overlook.lesson.model.LessonPack;
import org.overlook.lesson.model.LessonSite;

/**
 * A quiz for one person who has the lesson's keys. An answer is marked on request, and nothing is
 * stored.
 */
public final class PracticeQuiz extends QuestionStates {
  private final LessonPack pack;
  private final LessonMarker lessonMarker;
  private final Executor worker;

  public PracticeQuiz(LessonPack pack, LessonSite site, Executor worker) {
    this.pack = pack;
    this.lessonMarker = new LessonMarker(site);
    this.worker = worker;
  }

  @Override
  public Kind kind() {
    return Kind.PRACTICE;
  }

  @Override
  public void answer(Answer answer) {
    change(answer.question(), it -> QuestionState.OPEN.giving(answer, false));
  }

  @Override
  public void reveal(String question) {
    questionState(question).given().ifPresent(this::check);
  }

  private void check(Answer answer) {
    worker.execute(
        () -> {
          try {
            Truth truth =
                LiveResults.truth(
                    pack, lessonMarker, pack.lesson().question(answer.question()).orElseThrow());
            Reveal reveal =
                new Reveal(
                    truth, List.of(lessonMarker.grader(pack).apply(answer)), 0, 0, List.of());
            change(
                answer.question(),
                it ->
                    it.answer().equals(Optional.of(answer))
                        ? it.giving(answer, true).revealing(reveal)
                        : it);
          } catch (IllegalArgumentException unworkable) {
            reportError(String.valueOf(unworkable.getMessage()));
          }
        });
  }
}
