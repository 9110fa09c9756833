package org.overlook.windows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.overlook.windows.LiteralStudent.HEAD;
import static org.overlook.windows.LiteralStudent.TIP;
import static org.overlook.windows.LiteralStudent.metres;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.overlook.core.field.Measurement.Tool;
import org.overlook.lesson.catalog.BundledTerrain;
import org.overlook.lesson.draft.LessonDrafter;
import org.overlook.lesson.format.PackFiles;
import org.overlook.lesson.model.LessonPack;
import org.overlook.terrain.format.Progress;

/** What the tools and the legend show at a stop, by real clicks. */
@Tag("long")
@Timeout(900)
@EnabledOnOs(value = OS.LINUX, disabledReason = "It needs Xvfb and xdotool.")
class StopToolsWindowsTest {
  @TempDir private Path folder;

  @Test
  void aStudentComparesAndMeasuresInEveryModeOfAClass() throws IOException {
    try (User teacher =
            LessonWindows.start(
                folder, "host", "mount-st-helens", "--bind", "127.0.0.1", "--port", "0");
        User ada = new User(folder, "join", teacher.link(), "--name", "Ada")) {
      var student = new LiteralStudent(ada, LessonWindows.lesson("mount-st-helens"));
      ada.see("Following the instructor");
      for (int stop = 2; stop <= 3; stop++) {
        teacher.click("#lesson-next");
        student.arriveAt(stop);
      }

      for (String mode : List.of("#lectern-lead", "#lectern-look", "#lectern-explore")) {
        teacher.click(mode);
        student.pick(Tool.CHANGE);
        ada.see("#field-lost", "2.80 km³");
        student.slideTo(0);
        student.pick(Tool.PROBE);
        assertThat(metres(student.probePin("Old summit", HEAD))).isCloseTo(2950, within(5.0));
        ada.see("#field-survey", "Before");
        ada.click("#field-close");
      }

      ada.see("You are exploring");
      student.pick(Tool.PROBE);
      teacher.click("#lectern-gather");
      ada.see("Following the instructor");
      assertThat(student.probePin("Old summit", TIP)).isEqualTo("1,919 m");
    }
  }

  @Test
  void aFollowersRulerGoesOnFromNeitherTheLastStopNorTheInstructors() throws IOException {
    try (User teacher =
            LessonWindows.start(
                folder, "host", "hawaii-volcanoes", "--bind", "127.0.0.1", "--port", "0");
        User ada = new User(folder, "join", teacher.link(), "--name", "Ada")) {
      var student = new LiteralStudent(ada, LessonWindows.lesson("hawaii-volcanoes"));
      ada.see("Following the instructor");
      teacher.click("#lesson-next");
      student.arriveAt(2);
      // GDAL gives 6.68° between these pins.
      assertThat(student.rule("Foot", "Top")).startsWith("6.7°");

      teacher.click("#lesson-next");
      student.arriveAt(3);
      ada.miss("#field-facts");

      teacher.click("#field-tool-RULER");
      teacher.click("#map", 0.3, 0.5);
      teacher.click("#map", 0.6, 0.5);
      String teachers = ada.see("#field-map");
      ada.click("#field-tool-RULER");
      ada.click(GroundSpy.symbol("A"));
      ada.miss("#field-map");
      ada.click(GroundSpy.symbol("B"));
      // By the haversine formula, from the ends of the line in the lesson.
      assertThat(metres(ada.see("#field-map"))).isCloseTo(5.13, within(0.02));
      assertThat(teacher.see("#field-map")).isEqualTo(teachers);
    }
  }

  @Test
  void answeringAndRevealingLeaveWhatMattersInSight() throws IOException {
    try (User teacher =
            LessonWindows.start(
                folder, "host", "reading-the-land", "--bind", "127.0.0.1", "--port", "0");
        User ada = new User(folder, "join", teacher.link(), "--name", "Ada")) {
      var student = new LiteralStudent(ada, LessonWindows.lesson("reading-the-land"));
      ada.see("Following the instructor");
      teacher.click("#lesson-next");
      student.arriveAt(2);
      student.pick(Tool.PROBE);
      ada.click("#viewport", 0.5, 0.5);
      String probed = ada.see("#field-height");
      ada.click("#lesson-pin");
      ada.click("#viewport", 0.5, 0.5);
      teacher.see("#lesson-status", "1 of 1");
      assertThat(ada.see("#field-height")).isEqualTo(probed);

      for (int stop = 3; stop <= 5; stop++) {
        teacher.click("#lesson-next");
        student.arriveAt(stop);
      }
      ada.miss("#field-height");
      student.press("#lesson-sketch");
      student.draw(List.of(800.0, 500.0, 800.0));
      teacher.see("#lesson-status", "1 of 1");
      awaitInSight(teacher, "#lesson-status");
      teacher.click("#lesson-act-TEACHING");
      User.SOON.until(() -> teacher.sees("#lesson-reveal-yes") || teacher.sees(".outcome"));
      if (teacher.sees("#lesson-reveal-yes")) {
        teacher.click("#lesson-reveal-yes");
      }
      awaitInSight(teacher, ".outcome");

      teacher.click("#field-tool-PROFILE");
      teacher.click("#map", 0.3, 0.5);
      teacher.click("#map", 0.6, 0.5);
      teacher.see(".chart-pane");
      teacher.miss("#sketch");
      teacher.click("#field-close");
      teacher.see("#sketch");
    }
  }

  /** Waits until a part of the lesson's page is above the buttons at the panel's foot. */
  private static void awaitInSight(User teacher, String what) {
    User.SOON.untilAsserted(
        () ->
            assertThat(teacher.boundsOf(what).getMaxY())
                .isLessThan(teacher.boundsOf("#lesson-next").getMinY()));
  }

  @Test
  void aDraftsLegendKeepsTheSummitToItselfAndItsPinsSnapInBothViews() throws IOException {
    LessonPack draft = LessonDrafter.of(BundledTerrain.JACKSBORO_FAULT.load(), Progress.NONE);
    Path file = folder.resolve("draft.lesson");
    PackFiles.save(draft, file);
    try (User user = new User(folder, "open", file.toString())) {
      var student = new LiteralStudent(user, draft.lesson());
      student.arriveAt(1);
      student.press("#lesson-sketch");
      double[] axis = student.sketchAxis();
      student.draw(List.of(axis[1], axis[1]));
      student.draw(List.of(axis[0] + 30, axis[0], axis[0]));
      // The second stroke began in the shading of the first, and leaves none of it.
      User.SOON.untilAsserted(
          () -> {
            assertThat(user.boundsOf("#sketch Path.edge").getHeight()).isLessThan(12);
            assertThat(user.boundsOf("#sketch Path.edge").getMaxY())
                .isCloseTo(user.boundsOf(GroundSpy.HEIGHT_AXIS).getMaxY(), within(3.0));
          });

      student.next();
      user.see(".legend", "Contours every 20 m");
      // The summit is 1,076 m high.
      assertThat(user.see(".legend")).contains("800 m").doesNotContain("1,0", "1,1");

      student.next();
      student.pick(Tool.PROBE);
      String top = student.probePin("Top", HEAD);
      String foot = student.probePin("Foot", TIP);
      user.click("Top");
      user.see("#field-height", top);
      user.click("Map");
      user.awaitRest();
      user.click(GroundSpy.symbolOnMap("Foot"), 0.5, HEAD);
      user.see("#field-height", foot);
      assertThat(metres(top)).isGreaterThan(metres(foot));
    }
  }
}
