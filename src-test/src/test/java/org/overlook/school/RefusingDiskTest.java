package org.overlook.school;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.awaitility.core.ConditionFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.overlook.core.classroom.InstructorStation;
import org.overlook.core.classroom.ListenOptions;
import org.overlook.core.classroom.StudentStation;
import org.overlook.core.classroom.quiz.Quiz;
import org.overlook.core.classroom.quiz.QuizClient;
import org.overlook.core.classroom.recovery.SavedClass;
import org.overlook.core.session.ClassOpener;
import org.overlook.core.session.LessonPublisher;
import org.overlook.core.storage.Environment;
import org.overlook.core.storage.Home;
import org.overlook.core.tour.OpenLesson;
import org.overlook.lesson.catalog.BundledLessons;
import org.overlook.lesson.format.SiteLoader;
import org.overlook.lesson.marking.Grade;
import org.overlook.lesson.model.Answer;
import org.overlook.lesson.model.LessonPack;
import org.overlook.lesson.results.Results;
import org.overlook.lesson.results.StudentRecord;

/** A real class with a lesson, on a disk that takes only some of what it is given. */
@Timeout(200)
class RefusingDiskTest {
  private static final ConditionFactory SOON =
      await().atMost(Duration.ofSeconds(60)).pollInterval(Duration.ofMillis(20));

  @TempDir private Path folder;
  private Home home;
  private OpenLesson openLesson;
  private Answer answer;
  private InstructorStation instructor;

  @BeforeEach
  void lead() throws IOException {
    home = Home.of(Map.of("OVERLOOK_HOME", folder.toString()));
    LessonPack pack = BundledLessons.named("reading-the-land").orElseThrow().pack();
    openLesson =
        OpenLesson.open(pack, SiteLoader.of(Map.of("OVERLOOK_OFFLINE", "1"), folder), share -> {});
    answer = new Answer(pack.lesson().questions().get(0).id(), "Steep", List.of(), List.of());
    instructor =
        InstructorStation.open(
            openLesson.site().terrain(),
            Optional.of(InetAddress.getLoopbackAddress()),
            OptionalInt.of(0));
  }

  @AfterEach
  void end() {
    instructor.close();
  }

  @Test
  void theLessonStartsAndItsAnswersWaitForTheDisk() throws IOException {
    Files.createFile(home.results());
    LessonPublisher lessonPublisher = LessonPublisher.begin(instructor, openLesson, home.results());
    try (StudentStation ada = StudentStation.join(instructor.link(), "Ada");
        StudentStation bo = StudentStation.join(instructor.link(), "Bo")) {
      QuizClient.at(bo, Quiz.Kind.ATTENDING);
      Quiz quiz = QuizClient.at(ada, Quiz.Kind.ATTENDING);
      SOON.until(() -> !ada.handouts("lesson/").isEmpty() && !bo.handouts("lesson/").isEmpty());

      quiz.answer(answer);

      SOON.until(() -> lessonPublisher.unsavedAnswers().getAsInt() == 1);
      assertThat(SOON.until(lessonPublisher.quiz()::takeError, Optional::isPresent).get())
          .contains("full or read-only");
      assertThat(quiz.questionState(answer.question()).kept()).isFalse();

      Files.delete(home.results());

      SOON.until(() -> quiz.questionState(answer.question()).kept());
      assertThat(lessonPublisher.unsavedAnswers().getAsInt()).isZero();
      SOON.untilAsserted(
          () -> assertThat(rows(lessonPublisher)).containsExactlyInAnyOrder("Ada 1", "Bo 0"));
    }
  }

  @Test
  void aStudentWhomTheJournalMissedLeavesTheirAnswersToNobody() throws IOException {
    instructor.instructorJournal().keepIn(home);
    LessonPublisher lessonPublisher = LessonPublisher.begin(instructor, openLesson, home.results());
    instructor.suspend();
    lessonPublisher
        .results()
        .record(new StudentRecord("1", "Ada"), answer, Grade.forTeacher(""), Instant.now(), false);

    instructor =
        new ClassOpener(new Environment(home, Map.of("OVERLOOK_OFFLINE", "1")))
            .resume(SavedClass.newest(home).orElseThrow(), ListenOptions.ANY)
            .instructor();

    try (StudentStation bo = StudentStation.join(instructor.link(), "Bo")) {
      QuizClient.at(bo, Quiz.Kind.ATTENDING);
      SOON.until(() -> rows(lessonPublisher).toString().contains("Bo"));
    }
    assertThat(rows(lessonPublisher)).containsExactly("Ada 1", "Bo 0");
  }

  /** Each name on disk, and how many answers it has. */
  private static List<String> rows(LessonPublisher lessonPublisher) throws IOException {
    return Results.open(lessonPublisher.results().file()).markTable().rows().stream()
        .map(row -> row.student().name() + " " + row.entries().size())
        .toList();
  }
}
