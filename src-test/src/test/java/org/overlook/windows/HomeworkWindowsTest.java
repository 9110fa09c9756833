package org.overlook.windows;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.overlook.lesson.format.PackFiles;

/** Two students on one login, and then their teacher, who edits the lesson after handing it out. */
@Timeout(500)
@EnabledOnOs(value = OS.LINUX, disabledReason = "It needs Xvfb and xdotool.")
class HomeworkWindowsTest {
  static final String LESSON =
      """
      format: 1
      title: Ridges
      terrain: jacksboro-fault
      stops:
      - title: The ridge
        view: 36.30, -84.25, 5000, 0, -90
        questions:
        - {kind: choice, prompt: "Which rock holds up the ridge?", options: [Sandstne, Shale], key: Sandstne}
        - {kind: text, prompt: "Why is it so straight?", points: 5}
      - title: The gap
        view: 36.20, -84.20, 5000, 0, -90
        questions:
        - {kind: number, prompt: "How high is the gap?", unit: m, key: 600 m}
      """;
  private static final String ESSAY =
      "The beds were tilted when the fault moved, so the hard layer comes to the surface along a line, and the soft ones beside it have";

  @TempDir private Path folder;

  @Test
  void workIsKeptAsItIsGivenAndBelongsToItsStudent() throws IOException {
    Path yaml =
        Files.writeString(
            Files.createDirectory(folder.resolve("lesson")).resolve("lesson.yaml"), LESSON);
    Path copy = folder.resolve("homework.lesson");
    PackFiles.saveForStudents(PackFiles.read(yaml), copy);
    Path handIns = Files.createDirectory(folder.resolve("hand-ins"));

    try (User login = new User(folder, "open", copy.toString())) {
      login.type("#lesson-who-name", "Ada");
      login.click("#lesson-who-begin");
      login.see("#lesson-who-working", "Working as Ada");
      login.click("Sandstne");
      login.type(".question .text-area", ESSAY);
      login.click("#lesson-next");
      login.see("How high is the gap?");
      login.click("#lesson-back");
      login.see(".question .text-area", ESSAY);
      login.see(Spy.CHOSEN, "Sandstne");
      login.see("#lesson-status", "Saved");

      login.click("#lesson-who-change");
      login.type("#lesson-who-name", "ada");
      login.click("#lesson-who-begin");
      login.see("has started already");
      login.type("#lesson-who-name", "Ada B");
      login.click("#lesson-who-begin");
      login.see("#lesson-who-working", "Working as Ada B");
      login.miss(Spy.CHOSEN);
      login.click("Shale");
      handIn(login, "Stop 1: Why is it so straight? Stop 2: How high", handIns.resolve("b.handin"));

      login.click("#lesson-who-change");
      login.click("I am Ada");
      login.see(".question .text-area", ESSAY);
      handIn(login, "Stop 2: How high is the gap?", handIns.resolve("a.handin"));
    }
    Files.writeString(
        yaml,
        LESSON
            .replace("Sandstne", "Sandstone")
            .replace("Which rock holds up", "What is at the top of"));
    mark(yaml, handIns);
  }

  private void handIn(User student, String empty, Path file) throws IOException {
    student.click("#lesson-hand");
    student.see("#lesson-hand-empty", empty);
    student.click("#lesson-hand-save");
    student.name("Hand in your homework", file);
    student.click("#sheet-ok");
  }

  private void mark(Path yaml, Path handIns) throws IOException {
    Path home = Files.createDirectory(folder.resolve("teacher"));
    Path csv = folder.resolve("marks.csv");
    String[] command = {
      "lesson", "mark", yaml.toString(), handIns.toString(), "--out", csv.toString()
    };
    try (User teacher = new User(folder, home, "open", yaml.toString())) {
      run(home, command);
      teacher.click("#lesson-menu");
      teacher.click("Past results");
      teacher.click("#results-open");
      teacher.see("#results-summary", "3 answers to mark");
      teacher.click("#results-next");
      teacher.see("It was asked as: Which rock holds up the ridge?");
      teacher.click("#results-accept-all");
      teacher.see("#results-answer", ESSAY);
      teacher.type("#results-points", "4");
      teacher.xdotool("key", "Return");
      teacher.miss("#results-next");

      run(home, command);
      assertThat(Files.readAllLines(csv).subList(1, 3))
          .satisfiesExactly(
              it -> assertThat(it).startsWith("Ada,5,7,0,1,4,,"),
              it -> assertThat(it).startsWith("\"Ada B\",0,7,0,0,,,"));

      teacher.click("Ada B");
      teacher.click("#results-same");
      teacher.click("#results-same-list", 0.5, 0.05);
      teacher.click("#results-same-yes");
      teacher.see("#results-summary", "1 student");
    }
  }

  private static void run(Path home, String... arguments) throws IOException {
    var builder =
        new ProcessBuilder(Stream.concat(Stream.of(Screen.LAUNCHER), Stream.of(arguments)).toList())
            .redirectErrorStream(true);
    builder.environment().put("OVERLOOK_HOME", home.toString());
    Process process = builder.start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.onExit().join().exitValue()).as(output).isZero();
  }
}
