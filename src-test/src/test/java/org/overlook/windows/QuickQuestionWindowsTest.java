package org.overlook.windows;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.overlook.bench.web.Chromium.named;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.options.AriaRole;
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
import org.overlook.bench.web.Chromium;
import org.overlook.lesson.format.PackFiles;
import org.overlook.lesson.model.AnswerKey;
import org.overlook.lesson.model.Question;
import org.overlook.lesson.results.MarkTable;
import org.overlook.lesson.results.ResultsFolder;

/** A teacher asks on the spot, by real clicks, of a student in the program and one in a browser. */
@Tag("long")
@Timeout(600)
@EnabledOnOs(value = OS.LINUX, disabledReason = "It needs Xvfb and xdotool.")
class QuickQuestionWindowsTest {
  @TempDir private Path folder;

  @Test
  void withNoLessonEachKindIsAskedShownAndMarked() throws IOException {
    Path home = Files.createDirectory(folder.resolve("home"));
    try (User teacher =
            new User(
                folder,
                home,
                "host",
                "jacksboro-fault",
                "--web",
                "--bind",
                "127.0.0.1",
                "--port",
                "0");
        Chromium chromium = new Chromium(Chromium.Graphics.NONE)) {
      Page bo = join(chromium, teacher);
      sketch(teacher, bo);
      pin(teacher, bo);
      words(teacher, bo);

      Path kept = folder.resolve("kept.lesson");
      teacher.click("#ask-keep");
      teacher.click("#ask-keep-yes");
      teacher.name("Save the lesson", kept);
      teacher.click("#ask-results");
      teacher.click("#sheet-close");
      teacher.click("#ask-open");
      teacher.click("2. Answer");
      teacher.see("#quick", "1 of 1 had it right");
      teacher.click("#ask-done");
      assertThat(bo.locator(".quick"))
          .hasCount(0, new LocatorAssertions.HasCountOptions().setTimeout(60_000));

      assertThat(PackFiles.read(kept).lesson().questions())
          .map(Question::prompt)
          .containsExactly("What made it?");
      MarkTable marks =
          new ResultsFolder(home.resolve("results")).list().results().get(0).markTable();
      assertThat(marks.questions())
          .map(Question::kind)
          .containsExactly(Question.Kind.PIN, Question.Kind.TEXT);
      assertThat(marks.rows()).map(marks::total).containsExactly(2.0);
      assertThat(chromium.errors()).isEmpty();
    }
  }

  @Test
  void inALessonAPollIsChartedAndKeptInTheLessonsFile() throws IOException {
    Path lesson = Files.createDirectory(folder.resolve("lesson"));
    Files.writeString(
        lesson.resolve("lesson.yaml"),
        """
        format: 1
        title: Ridges
        terrain: jacksboro-fault
        stops:
          - title: From above
            text: Look at the ridges.
            view: {at: "36.16, -84.17", altitude: 4000 m, heading: 335, pitch: -22}
            look: {layout: map}
        """);
    try (User teacher =
            new User(
                folder, "host", lesson.toString(), "--web", "--bind", "127.0.0.1", "--port", "0");
        User ada = new User(folder, "join", teacher.link(), "--name", "Ada");
        Chromium chromium = new Chromium(Chromium.Graphics.NONE)) {
      Page bo = join(chromium, teacher);
      ada.see("Look at the ridges.");
      teacher.click("#ask-open");
      teacher.click("#ask-kind-CHOICE");
      named(bo, AriaRole.RADIO, "B").click();
      ada.click("#quick .radio-button");
      teacher.see("#quick", "2 of 2 answered");
      teacher.click("#ask-peek");
      teacher.click("#quick #lesson-act-TEACHING");
      ada.see(".answer-bars", "A 0 B 1 C 0 D 1");
      teacher.click("#ask-mark");
      teacher.click("#quick .check-box");
      teacher.click("#ask-key-mark");
      ada.see("#quick", "Right.");
      bo.getByText("Not right.").waitFor();
      assertThat(Chromium.seriousViolations(bo)).isEmpty();
      ada.click("#ask-lesson");
      ada.see("Look at the ridges.");

      teacher.click("#ask-keep");
      teacher.click("#ask-keep-yes");
      teacher.see("The question is kept in lesson.");
      assertThat(PackFiles.read(lesson).keys().values())
          .map(AnswerKey::values)
          .containsExactly(List.of("D"));
    }
  }

  static Page join(Chromium chromium, User teacher) {
    teacher.link();
    String address = "http://" + teacher.see("#door-address") + "/#" + teacher.see("#door-code");
    return Chromium.join(chromium.device(1280, 720), address, "Bo");
  }

  private static void sketch(User teacher, Page bo) throws IOException {
    teacher.click("#ask-open");
    teacher.click("#ask-kind-PROFILE");
    named(bo, AriaRole.BUTTON, "Sketch it").click();
    bo.locator(".sketch-pad .chart-plot").click();
    reveal(teacher);
    teacher.see("#sketch");
    bo.getByText("1 answer, without a name.").waitFor();
  }

  private static void pin(User teacher, Page bo) throws IOException {
    teacher.click("#ask-open");
    teacher.click("#ask-kind-PIN");
    named(bo, AriaRole.BUTTON, "Drop your pin").click();
    bo.locator("#stage").click();
    reveal(teacher);
    teacher.click("#ask-mark");
    teacher.click("#ask-key-mark");
    teacher.see("Click the right place on the ground or the map first.");
    teacher.click("#viewport", 0.6, 0.5);
    teacher.type("#ask-key-within", "40 km");
    teacher.click("#ask-key-mark");
    bo.locator(".outcome-right").waitFor();
  }

  private static void words(User teacher, Page bo) throws IOException {
    teacher.takeKeyboard();
    teacher.click("#ask-open");
    teacher.type("#ask-prompt", "What made it?");
    teacher.click("#ask-kind-TEXT");
    named(bo, AriaRole.TEXTBOX, "What made it?").fill("<b>A fault</b>");
    reveal(teacher);
    teacher.click("#ask-words-show");
    bo.locator(".answer-bars").getByText("<b>A fault</b>").waitFor();
    teacher.click("#ask-mark");
    teacher.type("#ask-key-words", "<b>a fault</b>");
    teacher.click("#ask-key-mark");
    bo.locator(".outcome-right").waitFor();
  }

  /** Confirms, if the answer is so fresh that its student counts as still writing. */
  private static void reveal(User teacher) throws IOException {
    teacher.see("#quick", "1 of 1 answered");
    teacher.click("#lesson-act-TEACHING");
    User.SOON.until(() -> teacher.sees("#lesson-reveal-yes") || teacher.sees("#ask-mark"));
    if (teacher.sees("#lesson-reveal-yes")) {
      teacher.click("#lesson-reveal-yes");
    }
  }
}
