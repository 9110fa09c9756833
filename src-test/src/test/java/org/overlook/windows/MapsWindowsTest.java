package org.overlook.windows;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@Tag("long")
@Timeout(300)
@EnabledOnOs(value = OS.LINUX, disabledReason = "It needs Xvfb and xdotool.")
class MapsWindowsTest {
  private static final String OPEN = "Open an elevation file";

  @TempDir private Path folder;

  /** Files that are chosen with Ctrl+O are sorted as dropped ones are. */
  @Test
  void aKmlIsDrapeAndOverlayAndATableTakesTheTerrainsSystem() throws IOException {
    // Ben Nevis, at 56.7969, -5.0036, is 216666, 771288 on the British National Grid.
    Path grid =
        Files.writeString(
            folder.resolve("ben.asc"),
            "ncols 3\nnrows 3\nxllcenter 216166\nyllcenter 770788\ncellsize 500\n"
                + "900 1300 1000\n".repeat(3));
    Path table =
        Files.writeString(folder.resolve("stops.csv"), "Stop,Easting,Northing\nTop,216666,771288");
    ImageIO.write(
        new BufferedImage(8, 8, BufferedImage.TYPE_INT_RGB),
        "png",
        folder.resolve("map.png").toFile());
    Path kml =
        Files.writeString(
            folder.resolve("geology.kml"),
            """
            <kml><Folder><GroundOverlay><Icon><href>map.png</href></Icon>
            <LatLonBox><north>57</north><south>56</south><east>-4</east><west>-6</west></LatLonBox></GroundOverlay>
            <Placemark><Point><coordinates>-5.0036,56.7969</coordinates></Point></Placemark></Folder></kml>""");

    try (User teacher =
        new User(folder, "open", grid.toString(), "--crs", "EPSG:27700", "--height-unit", "m")) {
      teacher.see("#viewport");
      teacher.takeKeyboard();
      teacher.xdotool("key", "ctrl+o");
      teacher.name(OPEN, kml);
      teacher.see("geology: 1 feature is on the terrain");
      teacher.xdotool("key", "Escape", "ctrl+o");
      teacher.name(OPEN, table);
      teacher.see("stops: 1 feature is on the terrain");
      teacher.see("EPSG:27700");
      teacher.xdotool("key", "Escape");
      teacher.click("#drape-title");
      teacher.see("#drape-remove");
    }
  }
}
