package org.overlook.windows;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Saving from the window over files that are there already. */
@Timeout(400)
@EnabledOnOs(value = OS.LINUX, disabledReason = "It needs Xvfb and xdotool.")
class SavingWindowsTest {
  private static final String LESSON =
      """
      format: 1
      title: Slopes
      terrain: jacksboro-fault
      stops:
        # Allow five minutes
        - title: Ridges
          view: {at: 36.50, -84.30, altitude: 3000 m, heading: 20, pitch: -18}
          questions:
            - {id: slope, kind: choice, prompt: How is it, options: [Steep, Flat], key: Steep}
      """;

  @TempDir private Path folder;
  private Path yaml;

  @BeforeEach
  void writeLesson() throws IOException {
    yaml = Files.createDirectory(folder.resolve("trip")).resolve("lesson.yaml");
    Files.writeString(yaml, LESSON);
  }

  @Test
  void saveKeepsCommentsAndAsksAboutChangesMadeOutside() throws IOException {
    try (User teacher = new User(folder, "open", folder.resolve("trip").toString())) {
      teacher.click("#lesson-menu");
      teacher.click("Edit this lesson");
      retitleAndSave(teacher, "Crests");
      teacher.see("#author-saved", "Saved");
      assertThat(yaml).content().contains("  # Allow five minutes\n  - title: Crests\n");

      String outside = Files.readString(yaml).replace("Slopes", "Typed elsewhere");
      Files.writeString(yaml, outside);
      retitleAndSave(teacher, "Summits");
      teacher.see("changed outside the editor");
      teacher.click("#sheet-cancel");
      teacher.see("#author-saved", "Not saved");
      assertThat(yaml).hasContent(outside);

      teacher.xdotool("key", "ctrl+s");
      teacher.click("#author-outside-replace");
      teacher.see("#author-saved", "Saved");
      assertThat(yaml)
          .content()
          .contains("title: Slopes", "  # Allow five minutes\n  - title: Summits\n");
    }
  }

  @Test
  @Tag("long")
  void anExportKeepsEarlierMarksAndLeavesTheLessonAlone() throws IOException {
    Path marks = Files.writeString(folder.resolve("marks.csv"), "Student,Total\nAda,1\n");
    try (User teacher = new User(folder, "host", yaml.toString(), "--bind", "127.0.0.1")) {
      teacher.click("#lesson-results");
      teacher.click("#results-export");
      teacher.name("Export the marks", marks);
      teacher.see("are kept in marks (earlier 1).csv");

      teacher.click("#results-export");
      teacher.name("Export the marks", yaml);
      teacher.see("lesson.yaml.csv is saved");
    }

    assertThat(yaml).hasContent(LESSON);
    assertThat(folder.resolve("marks (earlier 1).csv")).hasContent("Student,Total\nAda,1");
    assertThat(marks).content().contains("Out of").doesNotContain("Ada");
    assertThat(Files.getPosixFilePermissions(marks))
        .isEqualTo(PosixFilePermissions.fromString("rw-------"));
  }

  private static void retitleAndSave(User teacher, String title) throws IOException {
    teacher.type("#author-title", title);
    teacher.see("#author-saved", "Not saved");
    teacher.xdotool("key", "ctrl+s");
  }
}
