package org.overlook.lesson.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.overlook.lesson.format.yaml.LessonFile;
import org.overlook.lesson.model.LessonSite;
import org.overlook.terrain.analysis.Slope;
import org.overlook.terrain.format.Progress;
import org.overlook.terrain.geo.MapPoint;

/** What a lesson states about its terrain's file, and what the check says until it does. */
class TerrainReadingTest {
  private static final String SUMMIT =
      "{id: top, kind: number, unit: m, prompt: How high, key: {from: highest-point}}";
  private static final String HELENS = "46.2, -122.19";

  /** Mount St Helens in Washington South's US survey feet, with its heights in metres. */
  private static final String FEET =
      "ncols 3\nnrows 3\nxllcenter 1211000\nyllcenter 319000\ncellsize 1000\n"
          + "2000 2000 2000\n2000 2550 2000\n2000 2000 2000\n";

  @TempDir private Path folder;
  @TempDir private Path cache;

  @BeforeEach
  void writeTerrain() throws IOException {
    Files.writeString(folder.resolve("feet.asc"), FEET);
  }

  private LessonCheck.Report check(String terrain, String over, String question)
      throws IOException {
    Files.writeString(
        folder.resolve(LessonFile.NAME),
        """
        format: 2
        title: Trip
        terrain: %s
        stops:
          - title: Top
            view: %s, 9000, 0, -90
            questions: [%s]
        """
            .formatted(terrain, over, question));
    return LessonCheck.of(folder, LessonFixtures.siteLoader(cache));
  }

  private LessonSite site() throws IOException {
    return LessonFixtures.siteLoader(cache).open(PackFiles.read(folder), Progress.NONE);
  }

  private double summitMetres() throws IOException {
    return site().terrain().heights().summary().maxMetres();
  }

  @Test
  void summitKeyOnAGuessedUnitIsAProblemUntilTheUnitIsStated() throws IOException {
    assertThat(check("{file: feet.asc, crs: 2286}", HELENS, SUMMIT).problems())
        .singleElement()
        .asString()
        .contains("lesson.yaml:3: feet.asc", "777 m", "\"How high\"", "height-unit: m");
    assertThat(summitMetres()).isCloseTo(777.2, within(0.1));

    LessonCheck.Report stated =
        check("{file: feet.asc, crs: 2286, height-unit: m}", HELENS, SUMMIT);

    assertThat(stated.problems()).isEmpty();
    assertThat(stated.warnings()).isEmpty();
    assertThat(summitMetres()).isEqualTo(2550);
  }

  @Test
  void guessThatNoKeyRestsOnIsOnlyAWarning() throws IOException {
    LessonCheck.Report report =
        check(
            "{file: feet.asc, crs: 2286}",
            HELENS,
            "{kind: pin, prompt: Where, key: {from: highest-point}}");

    assertThat(report.problems()).isEmpty();
    assertThat(report.warnings()).singleElement().asString().contains("unit of its heights");
  }

  @Test
  void guessAboutTheOtherTerrainMattersToAVolumeAndNotToASummit() throws IOException {
    String both =
        "{file: feet.asc, crs: 2286, height-unit: m}\nlater-terrain: {file: feet.asc, crs: 2286}";
    String volume = "{kind: number, unit: m3, prompt: How much, key: {from: volume-lost}}";

    assertThat(check(both, HELENS, SUMMIT).problems()).isEmpty();
    assertThat(check(both, HELENS, volume).problems())
        .singleElement()
        .asString()
        .startsWith("lesson.yaml:4:");
  }

  @Test
  void voidThatCouldBeADepthIsAGuessButImpossibleHeightsAndBareDegreesOnlyWarn()
      throws IOException {
    Files.writeString(
        folder.resolve("bare.asc"),
        "ncols 3\nnrows 2\nxllcenter -122.2\nyllcenter 46.2\ncellsize 0.01\n1 2 -9999\n4 5 6\n");

    LessonCheck.Report bare = check("bare.asc", HELENS, SUMMIT);

    assertThat(bare.problems()).singleElement().asString().contains("-9999", "void:");
    assertThat(bare.warnings()).singleElement().asString().contains("WGS 84");
    assertThat(check("{file: bare.asc, void: -9999}", HELENS, SUMMIT).problems()).isEmpty();

    Path grid = folder.resolve("bare.asc");
    Files.writeString(grid, Files.readString(grid).replace("-9999", "-32768"));
    LessonCheck.Report impossible = check("bare.asc", HELENS, SUMMIT);

    assertThat(impossible.problems()).isEmpty();
    assertThat(impossible.warnings()).anyMatch(it -> it.contains("-32768"));
  }

  @Test
  void unknownDatumIsAGuess() throws IOException {
    Files.writeString(
        folder.resolve("old.asc"),
        "ncols 2\nnrows 2\nxllcenter -122.2\nyllcenter 46.2\ncellsize 0.01\n1 2\n4 5\n");
    Files.writeString(
        folder.resolve("old.prj"),
        "GEOGCS[\"Old\",DATUM[\"Local\",SPHEROID[\"Clarke 1866\",6378206.4,294.9786982]],"
            + "PRIMEM[\"Greenwich\",0],UNIT[\"Degree\",0.0174532925199433]]");

    assertThat(check("old.asc", HELENS, SUMMIT).problems())
        .singleElement()
        .asString()
        .contains("crs:");
    assertThat(check("{file: old.asc, crs: EPSG:4267}", HELENS, SUMMIT).problems()).isEmpty();
  }

  @Test
  void archiveOfTwoSurveysStillOpensAndOneMustBePicked() throws IOException {
    Files.write(
        folder.resolve("two.zip"),
        LessonFixtures.zip(
            Map.of(
                "a.asc",
                FEET.getBytes(UTF_8),
                "b.asc",
                FEET.replace("2550", "2950").getBytes(UTF_8))));
    String terrain = "{file: two.zip, crs: 2286, height-unit: m%s}";

    assertThat(check(terrain.formatted(""), HELENS, SUMMIT).problems())
        .singleElement()
        .asString()
        .contains("a.asc", "b.asc", "pick:");
    assertThat(check(terrain.formatted(", pick: b.asc"), HELENS, SUMMIT).problems()).isEmpty();
    assertThat(summitMetres()).isEqualTo(2950);
  }

  @Test
  void slopeKeyOnAReducedGridIsAProblemUntilAnAreaIsChosenOrThatIsAccepted() throws IOException {
    writeLargeCliff();
    String slope =
        "{kind: number, unit: degrees, prompt: How steep, key: {from: gradient, at: '0, -123'}}";
    String terrain = "{file: cliff.bil, crs: 32610%s}";

    assertThat(check(terrain.formatted(""), "0, -123", slope).problems())
        .singleElement()
        .asString()
        .contains("reduced resolution", "resolution: reduced");
    assertThat(check(terrain.formatted(", resolution: reduced"), "0, -123", slope).problems())
        .isEmpty();
    assertThat(
            check(terrain.formatted(", area: '-123.01, -0.01, -122.99, 0.01'"), "0, -123", slope)
                .problems())
        .isEmpty();
    // A rise of 31 m between the cells on either side, which are 20 m apart.
    assertThat(Slope.at(site().terrain(), new MapPoint(0, 0)).orElseThrow().degrees())
        .isCloseTo(57.2, within(0.1));
  }

  @Test
  void whatIsStatedIsSavedAsFormatTwoAndReadsBack(@TempDir Path copy) throws IOException {
    check(
        "{file: feet.asc, crs: 2286, height-unit: us-ft, void: none, area: [237, 46, 238, 47], pick: feet.asc,"
            + " resolution: reduced}",
        HELENS,
        SUMMIT);

    PackFiles.save(PackFiles.read(folder), copy);

    assertThat(Files.readString(copy.resolve(LessonFile.NAME)))
        .contains("format: 2", "void: none", "area: -123, 46, -122, 47", "resolution: reduced");
    assertThat(PackFiles.read(copy).lesson()).isEqualTo(PackFiles.read(folder).lesson());
  }

  @Test
  void valueThatCannotBeReadIsAProblemAtItsLine() throws IOException {
    assertThat(
            check("\n  file: feet.asc\n  crs: 2286\n  height-unit: cubits", HELENS, "").problems())
        .singleElement()
        .asString()
        .startsWith("lesson.yaml:6: A height unit is m, ft");
  }

  /** Just too many cells to read whole, of 10 m, with a step at zone 10's middle meridian. */
  private void writeLargeCliff() throws IOException {
    int side = 4101;
    byte[] cells = new byte[side * side];
    for (int row = 0; row < side; row++) {
      Arrays.fill(cells, row * side + side / 2 + 1, (row + 1) * side, (byte) 31);
    }
    Files.write(folder.resolve("cliff.bil"), cells);
    Files.writeString(
        folder.resolve("cliff.hdr"),
        "NROWS 4101\nNCOLS 4101\nNBITS 8\nBYTEORDER I\nULXMAP 479500\nULYMAP 20500\nXDIM 10\nYDIM 10\n");
  }
}
