package org.overlook.windows;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.overlook.core.classroom.StudentStation;
import org.overlook.core.classroom.quiz.Quiz;
import org.overlook.core.classroom.quiz.QuizClient;
import org.overlook.lesson.format.PackFiles;
import org.overlook.lesson.model.Answer;
import org.overlook.lesson.model.Question;
import org.overlook.network.session.JoinLink;
import org.overlook.terrain.geo.Place;

@Timeout(600)
@EnabledOnOs(value = OS.LINUX, disabledReason = "It needs Xvfb and xdotool.")
class AuthoringWindowsTest {
  private static final double SUMMIT_LATITUDE = 46.01;
  private static final double SUMMIT_LONGITUDE = -121.99;
  private static final double METRES_A_DEGREE_NORTH = 111_151;

  @TempDir private Path folder;

  @Test
  @Tag("long")
  void aLessonMadeByClicksIsSavedAndLedAndItsMarksAreExported() throws IOException {
    Path lesson = folder.resolve("mesa.lesson");
    Path marks = folder.resolve("marks.csv");
    try (User teacher = new User(folder, "open", mesaAndCone().toString())) {
      teacher.click("#bar-home"); // So the start screen is older than the lesson.
      teacher.click("#start-explore");
      teacher.click("#author-make");
      teacher.click("#author-make-empty");
      askTheMesasHeight(teacher);
      askForTheSummit(teacher);
      askWhichIsSteeper(teacher);
      teacher.see("#author-part-PROBLEMS", "No problems");
      teacher.xdotool("key", "ctrl+s");
      teacher.name("Save the lesson", lesson);
      teacher.see("#author-saved", "Saved");

      teacher.click("#bar-home");
      teacher.click("mesa.lesson");
      teacher.see("#lesson-stops", "1 of 3: The mesa");
      teacher.click("#bar-lead");
      teacher.click("#lead-alone");
      teacher.click("#lead-start");
      teacher.see("#lesson-results");
      teach(teacher, PackFiles.read(lesson).lesson().questions());
      teacher.click("#lesson-results");
      teacher.click("#results-export");
      teacher.name("marks", marks);
    }

    // The mesa is at 500 m, give or take 10, for 2 points: 1,650 ft is 502.9 m, and 515 m is out.
    // A pin within 300 m of the summit has 3 points, and the cone 1.
    assertThat(Files.readAllLines(marks))
        .map(
            row ->
                String.join(
                    " ", List.of(row.replaceAll("[\"\uFEFF]", "").split(",")).subList(0, 7)))
        .containsExactly(
            "Student Total Out of To mark Q1 points Q2 points Q3 points",
            "Ada 6 6 0 2 3 1",
            "Ben 3 6 0 0 3 0",
            "Cy 2 6 0 2 0 0");
  }

  @Test
  void unsavedWorkIsOfferedAfterTheProgramIsKilledAndIsLedAsItStands() throws IOException {
    Path home = folder.resolve("home");
    try (User teacher = new User(folder, Files.createDirectory(home))) {
      teacher.click("#start-make");
      teacher.click("#author-make-empty");
      addStop(teacher, "The fault");
      User.SOON
          .ignoreExceptions()
          .until(
              () ->
                  PackFiles.read(home.resolve("drafts").toFile().listFiles()[0].toPath())
                      .lesson()
                      .stops()
                      .get(0)
                      .title()
                      .equals("The fault"));
      teacher.kill();
    }
    try (User teacher = new User(folder, home)) {
      teacher.click("#author-found-open");
      addStop(teacher, "The ridge");
      teacher.click("#author-up");
      teacher.click("#author-remove");
      teacher.xdotool("key", "ctrl+z");
      teacher.see("#author-title", "The ridge");
      teacher.click("#bar-home");
      teacher.see("changes that are not saved");
      teacher.click("#sheet-cancel");
      teacher.click("#bar-lead");
      teacher.click("#lead-alone");
      teacher.click("#lead-start");
      teacher.see("#lesson-results");
      teacher.see("#lesson-stops", "1 of 2: The ridge");
    }
  }

  private static void askTheMesasHeight(User teacher) throws IOException {
    addQuestion(teacher, "The mesa", "NUMBER");
    teacher.click("#author-source");
    teacher.click("Answer: the height at a place");
    teacher.see("Click the ground or the map");
    teacher.click("#map", 0.25, 0.75);
    teacher.type("#author-tolerance", "10 m");
    teacher.type("#author-points", "2");
    teacher.see("#author-truth", "500 m, give or take 10 m");
  }

  private static void askForTheSummit(User teacher) throws IOException {
    addQuestion(teacher, "The cone", "PIN");
    teacher.click("#author-source");
    teacher.click("Answer: the highest point");
    teacher.type("#author-tolerance", "300 m");
    teacher.type("#author-points", "3");
    teacher.see("#author-truth", "Within 300 m of the summit");
  }

  private static void askWhichIsSteeper(User teacher) throws IOException {
    addQuestion(teacher, "Both", "CHOICE");
    teacher.type("#author-prompt", "Which top is steeper?");
    teacher.type("#author-option-1", "Flat one");
    teacher.type("#author-option-2", "Pointed one");
    teacher.click("#author-right-1");
    teacher.click("#author-right-2");
    teacher.see("#author-several", "Either counts as right");
    teacher.click("#author-right-1");
    teacher.miss("#author-several");
    teacher.see("#author-truth", "Pointed one");
  }

  private static void addQuestion(User teacher, String stop, String kind) throws IOException {
    addStop(teacher, stop);
    teacher.click("#author-page-QUESTIONS");
    teacher.click("#author-kind-" + kind);
  }

  private static void addStop(User teacher, String title) throws IOException {
    teacher.click("#author-add");
    teacher.see("#author-title", "New stop");
    teacher.type("#author-title", title);
  }

  private void teach(User teacher, List<Question> questions) throws IOException {
    JoinLink link = JoinLink.parse(teacher.see("#door-address"), teacher.see("#door-code"));
    try (User ada = new User(folder, "join", link.toString(), "--name", "Ada");
        StudentStation ben = StudentStation.join(link, "Ben");
        StudentStation cy = StudentStation.join(link, "Cy")) {
      answer(ben, questions, "515", 250, "Flat one");
      answer(cy, questions, "0.495 km", 350, "Flat one");

      ada.type(".question .text-field", "1,650 ft");
      send(ada, teacher);
      teacher.click("#lesson-next");
      ada.click("#lesson-pin");
      ada.click("#map", 0.75, 0.25);
      send(ada, teacher);
      teacher.click("#lesson-next");
      ada.click("Pointed one");
      send(ada, teacher);
    }
  }

  private static void send(User student, User teacher) throws IOException {

    student.see("Saved and sent");
    teacher.see("3 of 3 answered");
  }

  private static void answer(
      StudentStation student,
      List<Question> questions,
      String height,
      double metresSouth,
      String option) {
    Quiz quiz = QuizClient.at(student, Quiz.Kind.ATTENDING);
    Place pin = new Place(SUMMIT_LATITUDE - metresSouth / METRES_A_DEGREE_NORTH, SUMMIT_LONGITUDE);
    quiz.answer(new Answer(questions.get(0).id(), height, List.of(), List.of()));
    quiz.answer(new Answer(questions.get(1).id(), "", List.of(pin), List.of()));
    quiz.answer(new Answer(questions.get(2).id(), option, List.of(), List.of()));
  }

  /** A plain at 200 m, with a mesa at 500 m in the south-west and a cone in the north-east. */
  private Path mesaAndCone() throws IOException {
    StringBuilder grid =
        new StringBuilder(
            "ncols 81\nnrows 81\nxllcenter -122.02\nyllcenter 45.98\ncellsize 0.0005\n");
    for (int row = 0; row <= 80; row++) {
      for (int column = 0; column <= 80; column++) {
        double cone = 900 - 35 * Math.hypot(column - 60, row - 20);
        double mesa = Math.min(500, 1100 - 50 * Math.hypot(column - 20, row - 60));
        grid.append(Math.round(Math.max(200, Math.max(cone, mesa)))).append(' ');
      }
      grid.append('\n');
    }
    Files.writeString(folder.resolve("mesa.prj"), "EPSG:4326");
    return Files.writeString(folder.resolve("mesa.asc"), grid);
  }
}
