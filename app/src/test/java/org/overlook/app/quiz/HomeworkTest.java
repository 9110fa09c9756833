package org.overlook.app.quiz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.overlook.lesson.model.Answer;
import org.overlook.lesson.model.Ground;
import org.overlook.lesson.model.Lesson;
import org.overlook.lesson.model.Question;
import org.overlook.lesson.model.Stop;
import org.overlook.lesson.model.Viewpoint;
import org.overlook.lesson.report.HandIn;
import org.overlook.terrain.geo.Place;

class HomeworkTest {
  private static final Answer GRANITE = new Answer("rock", "Granite", List.of(), List.of());
  private static final Lesson LESSON =
      new Lesson(
          "",
          "../Rocks",
          "",
          "",
          0,
          List.of(),
          "",
          new Ground.Bundled(""),
          Optional.empty(),
          Optional.empty(),
          List.of(),
          List.of(
              Stop.at("One", new Viewpoint(new Place(0, 0), 100, 0, -90))
                  .withQuestions(
                      List.of(
                          new Question(
                              "rock",
                              Question.Kind.TEXT,
                              "Which rock?",
                              1,
                              List.of(),
                              "",
                              List.of())))));

  @TempDir private Path folder;

  @Test
  void aStudentGoesOnAnotherDayFromWhereTheyStopped() throws IOException {
    Homework monday = Homework.open(folder.resolve("homework"), LESSON, "Ada");
    monday.reach(3);
    monday.answer(GRANITE);
    await().until(() -> monday.standing("rock").kept());

    Homework tuesday = Homework.open(folder.resolve("homework"), LESSON, "Somebody else");

    assertThat(tuesday.standing("rock").answer()).contains(GRANITE);
    assertThat(tuesday.work()).extracting(HandIn::student, HandIn::stop).containsExactly("Ada", 3);
  }

  @Test
  void anAnswerThatCannotBeSavedSaysSoAndIsStillThereToHandIn() throws IOException {
    Homework homework = Homework.open(Files.createFile(folder.resolve("blocked")), LESSON, "Ada");

    homework.answer(GRANITE);

    await().until(homework::takeTrouble, Optional::isPresent);
    assertThat(homework.standing("rock").kept()).isFalse();
    assertThat(homework.work().answers()).containsExactly(GRANITE);
  }
}
