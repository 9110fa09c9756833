package org.overlook.terrain.drape;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.overlook.terrain.drape.DrapeFixture.BARE;
import static org.overlook.terrain.drape.DrapeFixture.BLUE;
import static org.overlook.terrain.drape.DrapeFixture.GREEN;
import static org.overlook.terrain.drape.DrapeFixture.PICTURES;
import static org.overlook.terrain.drape.DrapeFixture.RED;
import static org.overlook.terrain.drape.DrapeFixture.YELLOW;
import static org.overlook.terrain.drape.DrapeFixture.assertColours;
import static org.overlook.terrain.drape.DrapeFixture.drape;
import static org.overlook.terrain.drape.DrapeFixture.quarters;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.overlook.terrain.format.Fixtures;
import org.overlook.terrain.format.Progress;
import org.overlook.terrain.format.TerrainFiles;
import org.overlook.terrain.format.crs.CoordinateSystem;
import org.overlook.terrain.format.crs.UnknownSystemException;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.grid.Terrain;
import org.overlook.terrain.shade.PixelWindow;

class DrapeBuilderTest {
  @TempDir private Path folder;

  static List<Path> colourPictures() throws IOException {
    try (Stream<Path> files = Files.list(PICTURES)) {
      return files
          .filter(file -> file.getFileName().toString().matches("(rgb|hole)-.*\\.(tif|png|jpg)"))
          .sorted()
          .toList();
    }
  }

  @ParameterizedTest
  @MethodSource("colourPictures")
  void everyEncodingAndSystemShowsTheSameScene(Path picture) throws IOException {
    boolean hole = picture.getFileName().toString().startsWith("hole");

    assertColours(quarters(drape(picture)), RED, GREEN, BLUE, hole ? BARE : YELLOW);
  }

  @ParameterizedTest
  @CsvSource({
    "grey.tif, 200, 30, 20, 240",
    "grey-16.tif, 200, 30, 20, 240",
    "grey-png.png, 200, 30, 20, 240",
    "grey-alpha.tif, 200, 30, 20, 100",
    "grey-1-bit.tif, 255, 0, 0, 0",
    "grey-reflectance.tif, 209, 12, 0, 255"
  })
  void greysKeepTheirLevelsAndNarrowRangesAreStretched(String name, int nw, int ne, int sw, int se)
      throws IOException {
    assertColours(
        quarters(drape(PICTURES.resolve(name))),
        IntStream.of(nw, ne, sw, se).map(grey -> grey * 0x010101).toArray());
  }

  @Test
  void edgesBetweenPixelsFallWhereTheFileSays() throws IOException {
    // The meridian of 122.2 W runs between columns 49 and 50. Half a pixel is two columns.
    int[] across =
        DrapeFixture.bake(
            DrapeFixture.GROUND,
            drape(PICTURES.resolve("rgb-lzw.tif")),
            new PixelWindow(47.5, 20, 2, 1, 3, 1));

    assertColours(across, RED, 0x735032, GREEN);
  }

  @Test
  void opacityMixesWithWhatIsUnderneath() throws IOException {
    Drape half = drape(PICTURES.resolve("rgb-lzw.tif")).withOpacity(0.5);

    assertThat(quarters(half)[0]).isEqualTo(0x963246);
  }

  @Test
  void fineStripesAreGreyFromAfarAndStripesFromClose() throws IOException {
    var stripes = new BufferedImage(1000, 1000, BufferedImage.TYPE_BYTE_BINARY);
    IntStream.range(0, 500_000).forEach(i -> stripes.setRGB(2 * (i % 500), i / 500, 0xffffffff));
    Drape drape = drape(saved(stripes, "0.00003\n0\n0\n-0.00003\n-122.215\n46.215\n"));

    int[] far =
        DrapeFixture.bake(DrapeFixture.GROUND, drape, new PixelWindow(10, 10, 1.37, 1.37, 50, 50));
    int[] near =
        DrapeFixture.bake(DrapeFixture.GROUND, drape, new PixelWindow(10, 10, 0.01, 0.01, 50, 1));

    assertThat(Arrays.stream(far).map(rgb -> rgb & 255)).allMatch(grey -> Math.abs(grey - 128) < 3);
    IntSummaryStatistics levels = Arrays.stream(near).map(rgb -> rgb & 255).summaryStatistics();
    assertThat(levels.getMax() - levels.getMin()).isGreaterThan(220);
  }

  @Test
  void largePictureIsAveragedDownAcrossItsBandsAndSaysSo() throws IOException {
    var large = new BufferedImage(4300, 4300, BufferedImage.TYPE_BYTE_BINARY);
    large.createGraphics().fillRect(2150, 4100, 2150, 200);
    // It just fits the ground, and its white block is the east half of the southernmost 90 m.
    Drape drape = drape(saved(large, "6e-6\n0\n0\n-4.18e-6\n-122.2129\n46.208987\n"));

    int[] byItsCorner =
        DrapeFixture.bake(DrapeFixture.GROUND, drape, new PixelWindow(48, 93, 1, 1, 4, 4));
    assertColours(new int[] {byItsCorner[3], byItsCorner[12], byItsCorner[15]}, 0, 0, 0xffffff);
    assertThat(drape.warnings()).anyMatch(warning -> warning.contains("1/2 of its resolution"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"Geo map.pgw", "Geo map.PNGW", "GEO MAP.wld", "Geo map.png.wld"})
  void worldFileIsFoundInEachSpellingAndDialect(String name) throws IOException {
    Files.copy(PICTURES.resolve("rgb-utm.png"), folder.resolve("Geo map.png"));
    String world = Files.readString(PICTURES.resolve("rgb-utm.wld"));
    Files.writeString(
        folder.resolve(name), "\ufeff" + world.replace('.', ',').replace("\n", " \r\n\r\n"));

    Drape drape = drape(folder.resolve("Geo map.png"));

    assertColours(quarters(drape), RED, GREEN, BLUE, YELLOW);
    assertThat(drape.warnings()).singleElement().asString().contains("UTM zone 10N", "assumed");
  }

  @Test
  void pictureWithNoSystemIsTriedInTheTerrainsOwn() throws IOException, UnknownSystemException {
    Path picture = Files.copy(PICTURES.resolve("rgb-prj.png"), folder.resolve("map.png"));
    Files.copy(PICTURES.resolve("rgb-prj.wld"), folder.resolve("map.pgw"));
    String statePlane = CoordinateSystem.epsg(2286).name();

    assertColours(
        quarters(DrapeBuilder.read(picture, DrapeFixture.GROUND, statePlane, Progress.NONE)),
        RED,
        GREEN,
        BLUE,
        YELLOW);
    assertThatThrownBy(() -> drape(picture)).hasMessageContainingAll("map.png", ".prj");
  }

  @Test
  void archiveGivesItsPlacedPictureRatherThanItsLegend() throws IOException {
    Path archive = folder.resolve("geology.zip");
    try (var zip = new ZipOutputStream(Files.newOutputStream(archive))) {
      for (String name : List.of("rgb-degrees.jpg", "rgb-prj.png", "rgb-prj.wld", "rgb-prj.prj")) {
        zip.putNextEntry(new ZipEntry("maps/" + name));
        Files.copy(PICTURES.resolve(name), zip);
      }
    }

    assertThat(drape(archive).name()).isEqualTo("rgb-prj");
  }

  @Test
  void pictureOfOtherGroundIsRefusedWithItsDistance() {
    Terrain oneDegreeSouth = DrapeFixture.ground(Optional.of(new Place(45.2, -122.2)));

    assertThatThrownBy(
            () ->
                DrapeBuilder.read(
                    PICTURES.resolve("rgb-albers.tif"), oneDegreeSouth, "", Progress.NONE))
        .hasMessageContainingAll("rgb-albers.tif misses this terrain", "111 km");
  }

  @Test
  void pictureOverACornerSaysHowLittleItCovers() throws IOException {
    Terrain atItsCorner = DrapeFixture.ground(Optional.of(new Place(46.224, -122.224)));

    Drape drape =
        DrapeBuilder.read(PICTURES.resolve("rgb-lzw.tif"), atItsCorner, "", Progress.NONE);

    assertThat(drape.warnings()).containsExactly("rgb-lzw.tif covers only 25% of this terrain.");
    assertColours(quarters(drape), BARE, BARE, BARE, RED);
  }

  @Test
  void whatCannotBePlacedIsRefusedWithTheCause() throws IOException {
    Path alone = Files.copy(PICTURES.resolve("rgb-degrees.jpg"), folder.resolve("photo.jpeg"));
    Path text = Files.writeString(folder.resolve("notes.png"), "Bring boots");
    Terrain unplaced = DrapeFixture.ground(Optional.empty());
    Terrain inTheHole = DrapeFixture.ground(Optional.of(new Place(46.178, -122.178)));
    Path holed = PICTURES.resolve("hole-alpha.tif");

    assertThatThrownBy(() -> drape(alone)).hasMessageContaining("world file (photo.jgw)");
    assertThatThrownBy(() -> drape(text)).hasMessageStartingWith("notes.png is not a picture");
    assertThatThrownBy(() -> DrapeBuilder.read(holed, unplaced, "", Progress.NONE))
        .hasMessageContaining("no place on the Earth");
    assertThatThrownBy(() -> DrapeBuilder.read(holed, inTheHole, "", Progress.NONE))
        .hasMessageContaining("blank over this terrain");
  }

  @ParameterizedTest
  @CsvSource({"rgb-degrees.jpg, 60", "rgb-utm.png, 90", "rgb-lzw.tif, 150", "rgb-planes.tif, 30"})
  void cutOffPictureIsRefused(String name, int missing) throws IOException {
    byte[] whole = Files.readAllBytes(PICTURES.resolve(name));
    Path cut = Files.write(folder.resolve(name), Arrays.copyOf(whole, whole.length - missing));
    Path world = PICTURES.resolve(name.replaceFirst("...$", "wld"));
    if (Files.exists(world)) {
      Files.copy(world, folder.resolve(world.getFileName()));
    }

    assertThatThrownBy(() -> drape(cut))
        .hasMessageStartingWith(name)
        .hasMessageContaining("the file again");
  }

  @Test
  void headerThatClaimsTooMuchIsRefusedUnread() throws IOException {
    byte[] png = Files.readAllBytes(PICTURES.resolve("rgb-utm.png"));
    ByteBuffer.wrap(png).putInt(16, 30_000).putInt(20, 20_000);
    Path huge = Files.write(folder.resolve("huge.png"), png);

    assertThatThrownBy(() -> drape(huge)).hasMessageContainingAll("30,000 x 20,000", "400 million");
  }

  @Test
  void droppedFilesAreSortedIntoPicturesAndElevation() throws IOException {
    Path dem = Path.of("src/test/resources/gdal/int16-strips.tif");
    Path png = PICTURES.resolve("rgb-prj.png");
    Path prj = PICTURES.resolve("rgb-prj.prj");
    Path thumbnail = Files.copy(png, folder.resolve("thumbnail.png"));

    assertThat(SortedFiles.of(List.of(prj, png, PICTURES.resolve("rgb-prj.wld"))))
        .isEqualTo(new SortedFiles(List.of(png), List.of()));
    assertThat(SortedFiles.of(List.of(thumbnail, png, dem)))
        .isEqualTo(new SortedFiles(List.of(png), List.of(dem)));
    assertThat(SortedFiles.of(List.of(thumbnail, dem)).pictures()).isEmpty();
    Path raw = Files.write(folder.resolve("heights.raw"), new byte[8]);
    assertThat(SortedFiles.of(List.of(raw, png)).others()).containsExactly(raw);
  }

  @Test
  void craterLakesPictureLiesOnItsFloor() throws IOException {
    Terrain floor =
        TerrainFiles.read(Fixtures.real("terrain/craterlake-elev-16bit-30m.tif")).terrain();
    Path file = Fixtures.real("terrain/craterlake-imagery-30m.tif");
    BufferedImage picture = ImageIO.read(file.toFile());

    Drape drape = DrapeBuilder.read(file, floor, "", Progress.NONE);

    assertColours(
        DrapeFixture.bake(floor, drape, new PixelWindow(100, 140, 1, 1, 200, 1)),
        picture.getRGB(100, 140, 200, 1, null, 0, 200));
  }

  private Path saved(BufferedImage image, String world) throws IOException {
    Path file = folder.resolve("made.png");
    ImageIO.write(image, "png", file.toFile());
    Files.writeString(folder.resolve("made.pgw"), world);
    return file;
  }
}
