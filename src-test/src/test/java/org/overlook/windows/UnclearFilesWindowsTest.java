package org.overlook.windows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Files about which the window has to ask. */
@Tag("long")
@Timeout(500)
@EnabledOnOs(value = OS.LINUX, disabledReason = "It needs Xvfb and xdotool.")
class UnclearFilesWindowsTest {
  @TempDir private Path folder;

  @Test
  void aTeacherPicksOneOfTwoSurveysAndThenItsSystemByName() throws IOException {
    Path download = Files.createDirectory(folder.resolve("download"));
    String header = "ncols 3\nnrows 2\nxllcorner 321500\nyllcorner 507200\ncellsize 50\n";
    Files.writeString(download.resolve("dsm.asc"), header + "920 930 940\n950 960 998\n");
    Files.writeString(download.resolve("dtm.asc"), header + "900 910 920\n930 940 978\n");
    try (User teacher = new User(folder, "open", download.toString())) {
      teacher.click("dtm.asc");
      teacher.click("#open-pick-yes");
      teacher.see("900 m to 978 m");
      teacher.see("#terrain-likely", "systems");
      teacher.click("#terrain-likely");
      teacher.click("British National Grid");
      teacher.click("#terrain-apply");
      teacher.see("54.45");
    }
  }

  @Test
  void aTeacherTypesTheAreaOfAGridOfTheWholeGlobe() throws IOException {
    Files.writeString(folder.resolve("world.prj"), "EPSG:4326");
    Path world =
        Files.writeString(
            folder.resolve("world.asc"),
            "ncols 360\nnrows 4\nxllcorner -180\nyllcorner -20\ncellsize 1\n"
                + "10 20 30 ".repeat(480));
    try (User teacher = new User(folder, "open", world.toString())) {
      teacher.type("#open-area-west", "178");
      teacher.type("#open-area-south", "-19");
      teacher.type("#open-area-east", "-178");
      teacher.type("#open-area-north", "-16");
      teacher.click("#open-area-yes");
      teacher.click("#terrain-about");
      teacher.see("in 4 × 3 cells");
    }
  }
}
