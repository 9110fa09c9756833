package org.overlook.terrain.drape;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.overlook.terrain.drape.DrapeFixture.BARE;
import static org.overlook.terrain.drape.DrapeFixture.BLUE;
import static org.overlook.terrain.drape.DrapeFixture.GREEN;
import static org.overlook.terrain.drape.DrapeFixture.RED;
import static org.overlook.terrain.drape.DrapeFixture.YELLOW;
import static org.overlook.terrain.drape.DrapeFixture.assertColours;
import static org.overlook.terrain.drape.DrapeFixture.drape;
import static org.overlook.terrain.drape.DrapeFixture.quarters;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.overlook.terrain.format.Progress;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.grid.Terrain;
import org.overlook.terrain.shade.PixelWindow;

/** The picture's quarters are red and green above, and blue and yellow below. */
class GroundOverlayTest {
  private static final double METRES_A_DEGREE_NORTH = 111_155;
  private static final double METRES_A_DEGREE_EAST = 77_184;

  @TempDir private Path folder;

  private static byte[] picture(String format, int... quarters) throws IOException {
    var image = new BufferedImage(64, 64, BufferedImage.TYPE_INT_RGB);
    for (int i = 0; i < 64 * 64; i++) {
      image.setRGB(i % 64, i / 64, quarters[(2 * (i / 64 / 32) + i % 64 / 32) % quarters.length]);
    }
    var bytes = new ByteArrayOutputStream();
    ImageIO.write(image, format, bytes);
    return bytes.toByteArray();
  }

  /** In metres from the middle of the scene. */
  private static String box(int west, int south, int east, int north, int rotation) {
    return "<LatLonBox><north>%s</north><south>%s</south><east>%s</east><west>%s</west><rotation>%d</rotation></LatLonBox>"
        .formatted(latitude(north), latitude(south), longitude(east), longitude(west), rotation);
  }

  private static String quad(int... eastsAndNorths) {
    return IntStream.range(0, 4)
        .mapToObj(i -> longitude(eastsAndNorths[2 * i]) + "," + latitude(eastsAndNorths[2 * i + 1]))
        .collect(
            Collectors.joining(
                " ", "<gx:LatLonQuad><coordinates>", "</coordinates></gx:LatLonQuad>"));
  }

  private static double latitude(int metresNorth) {
    return 46.2 + metresNorth / METRES_A_DEGREE_NORTH;
  }

  private static double longitude(int metresEast) {
    return -122.2 + metresEast / METRES_A_DEGREE_EAST;
  }

  private static String overlay(String href, String rest) {
    return "<GroundOverlay><Icon><href>" + href + "</href></Icon>" + rest + "</GroundOverlay>";
  }

  private static String kml(String... overlays) {
    return "<kml><Document>" + String.join("", overlays) + "</Document></kml>";
  }

  private Path kmz(String... overlays) throws IOException {
    Map<String, byte[]> entries =
        Map.of(
            "doc.kml", kml(overlays).getBytes(UTF_8),
            "files/old map.png", picture("png", RED, GREEN, BLUE, YELLOW),
            "map.gif", picture("gif", RED, GREEN, BLUE, YELLOW),
            "west/0.png", picture("png", RED),
            "east/0.png", picture("png", GREEN));
    Path file = folder.resolve("map.kmz");
    try (var zip = new ZipOutputStream(Files.newOutputStream(file))) {
      for (var entry : entries.entrySet()) {
        zip.putNextEntry(new ZipEntry(entry.getKey()));
        zip.write(entry.getValue());
      }
    }
    return file;
  }

  /** The scene's cells are 20 m, and its middle is between cells 49 and 50. */
  private static int colourAt(Drape drape, int metresEast, int metresNorth) {
    return DrapeFixture.bake(
        DrapeFixture.GROUND,
        drape,
        new PixelWindow(49.5 + metresEast / 20.0, 49.5 - metresNorth / 20.0, 1, 1, 1, 1))[0];
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"files/old map.png", "./files/Old%20map.PNG", "files\\old map.png", "map.gif"})
  void aBoxLiesNorthUp(String href) throws IOException {
    Path file = kmz(overlay(href, box(-3000, -3000, 3000, 3000, 0)));

    assertColours(quarters(drape(file)), RED, GREEN, BLUE, YELLOW);
    assertThat(SortedFiles.of(List.of(file)).pictures()).containsExactly(file);
  }

  @Test
  void aBoxTurnsCounterclockwiseAndKeepsItsShapeOnTheGround() throws IOException {
    Drape drape = drape(kmz(overlay("map.gif", box(-800, -400, 800, 400, 90))));

    assertColours(quarters(drape), GREEN, YELLOW, RED, BLUE);
    assertColours(
        new int[] {colourAt(drape, 370, 770), colourAt(drape, 430, 770), colourAt(drape, 370, 830)},
        YELLOW,
        BARE,
        BARE);
  }

  /** Its sides' middles are at (0, -800), (500, 0), (0, 800) and (-500, 0). */
  @Test
  void aQuadStartsAtThePicturesLowerLeft() throws IOException {
    Drape drape = drape(kmz(overlay("map.gif", quad(-800, -800, 800, -800, 200, 800, -200, 800))));

    assertColours(quarters(drape), RED, GREEN, BLUE, YELLOW);
    assertColours(
        new int[] {colourAt(drape, 440, 50), colourAt(drape, 540, 50), colourAt(drape, 470, -50)},
        GREEN,
        BARE,
        YELLOW);
    assertColours(
        quarters(drape(kmz(overlay("map.gif", quad(900, 900, -900, 900, -900, -900, 900, -900))))),
        YELLOW,
        BLUE,
        GREEN,
        RED);
  }

  @Test
  void tilesAreJoinedInTheirOrderWithTheirOpacity() throws IOException {
    Drape drape =
        drape(
            kmz(
                overlay("east/0.png", "<drawOrder>1</drawOrder>" + box(0, 0, 1000, 1000, 0)),
                overlay("west/0.png", box(-1000, 0, 1000, 1000, 0)),
                overlay("west/0.png", "<color>80ffffff</color>" + box(-1000, -1000, 0, 0, 0)),
                "<Folder><visibility>0</visibility>",
                overlay("east/0.png", box(0, -1000, 1000, 0, 0)),
                "</Folder>"));

    assertColours(quarters(drape), RED, GREEN, 0x963246, BARE);
    assertThat(drape.warnings()).singleElement().asString().contains("hidden");
  }

  @Test
  void aBoxMayCrossThe180thMeridian() throws IOException {
    Terrain ground = DrapeFixture.ground(Optional.of(new Place(-17, -179.9999)));
    String box =
        "<LatLonBox><north>-16.99</north><south>-17.01</south><east>-179.99</east><west>179.99</west></LatLonBox>";

    Drape drape = DrapeBuilder.read(kmz(overlay("map.gif", box)), ground, "", Progress.NONE);

    assertColours(
        DrapeFixture.bake(ground, drape, new PixelWindow(25, 25, 50, 50, 2, 2)),
        RED,
        GREEN,
        BLUE,
        YELLOW);
  }

  @Test
  void aKmlTakesPicturesOnlyFromItsOwnFolder() throws IOException {
    Path picture = Files.write(folder.resolve("map.png"), picture("png", RED));
    String box = box(-900, -900, 900, 900, 0);
    Path beside =
        Files.writeString(folder.resolve("a.kml"), kml(overlay("C:/Users/Ann/map.png", box)));
    Path below = Files.createDirectory(folder.resolve("below")).resolve("b.kml");

    assertColours(quarters(drape(beside)), RED, RED, RED, RED);
    for (String href : List.of("../map.png", picture.toString())) {
      Files.writeString(below, kml(overlay(href, box)));
      assertThatThrownBy(() -> drape(below)).hasMessageContaining("did not come with it");
    }
  }

  @Test
  void whatCannotBeDrapedSaysWhy() {
    assertThatThrownBy(
            () -> drape(kmz(overlay("http://example.org/map.gif", box(-9, -9, 9, 9, 0)))))
        .hasMessageContaining("fetches nothing");
    assertThatThrownBy(() -> drape(kmz(overlay("map.gif", box(-9, 49_000, 9, 51_000, 0)))))
        .hasMessageContaining("50 km away");
    assertThatThrownBy(() -> drape(kmz(overlay("map.gif", "")))).hasMessageContaining("corners");
    assertThatThrownBy(() -> drape(kmz())).hasMessageContaining("no ground overlay");
  }
}
