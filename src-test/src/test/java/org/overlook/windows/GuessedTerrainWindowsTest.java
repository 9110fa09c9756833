package org.overlook.windows;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/**
 * On a crater in State Plane feet, whose heights are metres: 1,300 on its floor, 1,880 round it.
 */
@Timeout(600)
@EnabledOnOs(value = OS.LINUX, disabledReason = "It needs Xvfb and xdotool.")
class GuessedTerrainWindowsTest {
  @TempDir private Path folder;

  @Test
  void theEditorAsksForTheUnitAndTheKeyFollows() throws IOException {
    Path yaml = crater().resolveSibling("lesson.yaml");
    Files.writeString(
        yaml,
        """
        format: 2
        title: Crater
        terrain: {file: crater.asc, crs: 2286}
        stops:
          - title: The rim
            view: 46.2, -122.19, 9000, 0, -90
            questions:
              - {kind: number, unit: m, prompt: How high is the rim, key: {from: highest-point}}
        """);
    try (User teacher = new User(folder, "open", yaml.toString())) {
      teacher.click("#lesson-menu");
      teacher.click("Edit this lesson");
      teacher.see("The highest point is then 573 m");
      teacher.click("#author-reading-later");
      teacher.see("#author-part-PROBLEMS", "1 problem");
      teacher.click("#author-part-PROBLEMS");
      teacher.see("#author-reading-open");
      teacher.click("#author-reading-open");
      teacher.click("#author-reading-HEIGHT_UNIT");
      teacher.click("metres");
      teacher.click("#author-reading-apply");
      teacher.miss("#author-reading-open");
      teacher.click("#author-page-QUESTIONS");
      teacher.click("How high is the rim");
      teacher.see("#author-truth", "1,880 m");
      teacher.click("#author-save");
      teacher.see("#author-saved", "Saved");
    }

    assertThat(Files.readString(yaml)).contains("height-unit: metres");
  }

  @Test
  @Tag("long")
  void aNewLessonAsksBeforeItPacksAGuess() throws IOException {
    try (User teacher = new User(folder, "open", crater().toString(), "--crs=2286")) {
      teacher.click("#sheet-close");
      teacher.click("#author-make");
      teacher.see("The highest point is then 573 m");
      teacher.click("#author-reading-change");
      teacher.see("#terrain-apply");
      teacher.click("#sheet-close");
      teacher.click("#author-make");
      teacher.click("#author-reading-right");
      teacher.click("#author-make-draft");
      teacher.see("#author-part-PROBLEMS", "No problems");
    }
  }

  @Test
  @Tag("long")
  void rainStopsInTheCraterAndATypedFloodRisesAboveIt() throws IOException {
    try (User student =
        new User(folder, "open", crater().toString(), "--crs=2286", "--height-unit=m")) {
      student.click("#field-tool-RAINDROP");
      student.click("Map");
      student.see("Click where the rain falls");
      student.click("#map", 0.53, 0.5);
      student.see("In a hollow");
      student.click("#field-tool-FLOOD");
      student.type("#flood-typed", "1883");
      student.xdotool("key", "Return");
      student.see("1,883 m");
      student.click("#field-places");
      student.type("#field-search", "46.2 N 122.19 W");
      student.see(".match", "46.2000° N");
    }
  }

  private Path crater() throws IOException {
    var grid =
        new StringBuilder(
            "ncols 41\nnrows 41\nxllcenter 1208500\nyllcenter 316600\ncellsize 200\n");
    for (int row = 0; row <= 40; row++) {
      for (int column = 0; column <= 40; column++) {
        grid.append(Math.round(Math.min(1880, 1300 + 35 * Math.hypot(column - 20, row - 20))))
            .append(' ');
      }
      grid.append('\n');
    }
    return Files.writeString(
        Files.createDirectory(folder.resolve("trip")).resolve("crater.asc"), grid);
  }
}
