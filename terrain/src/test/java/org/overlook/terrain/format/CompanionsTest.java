package org.overlook.terrain.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.overlook.terrain.geo.HeightUnit;

/** What the files beside a grid say about it, and what a person says instead. */
class CompanionsTest {
  private static final int[][] GROUND = {{1000, 2000}, {0, Writers.VOID}};

  @TempDir Path folder;

  /** A grid whose top left cell is centred on a point. */
  private Path gridAt(double x, double y) throws IOException {
    return Files.writeString(
        folder.resolve("Grid.ASC"), Writers.asciiGrid(GROUND, x - 5, y - 15, 10));
  }

  // The places are from gdaltransform, with the EPSG code that each text describes.
  @ParameterizedTest
  @CsvSource({
    "Projection UTM|Zone 10|Datum NAD27|Units METERS|Zunits NO|Parameters, 560000, 5110000, 46.142696, -122.224335, 1000",
    "Projection UTM|Zone 19|Yshift 10000000.0|Datum WGS84|Zunits FEET, 400000, 6300000, -33.434729, -70.075764, 304.8006",
    "Projection STATEPLANE|Fipszone 4100|Datum NAD27|Units FEET|Zunits METERS, 2500000, 700000, 36.303209, -84.303057, 1000",
    "Projection STATEPLANE|Fipszone 4602|Datum NAD83|Units METERS|Zunits 100.0, 400000, 100000, 46.225629, -121.796356, 10",
    "Projection ALBERS|Datum NAD83|Parameters|29 30 0.0 /* 1st|45 30 0.0|-96 0 0.0|23 0 0.0|0.0|0.0, -2000000, 2000000, 38.792465, -119.481408, 1000",
    "EPSG:26910+6360, 560000, 5110000, 46.140937, -122.223154, 304.8006",
  })
  void aPrjInKeywordsPlacesTheGrid(
      String lines, double x, double y, double latitude, double longitude, float metres)
      throws IOException {
    Files.writeString(folder.resolve("grid.prj"), lines.replace("|", "\r\n"));

    OpenedTerrain opened = TerrainFiles.read(gridAt(x, y));

    assertThat(Grids.metresOff(opened, 0, 0, latitude, longitude)).isLessThan(5);
    assertThat(opened.terrain().heights().at(0, 0)).isCloseTo(metres, within(0.001f));
    assertThat(opened.warnings()).isEmpty();
  }

  @Test
  void groundInFeetDoesNotOverruleHeightsInMetres() throws IOException {
    Files.writeString(
        folder.resolve("grid.prj"),
        Files.readString(Fixtures.path("ascii.prj"))
                .strip()
                .replace("\"Meter\",1.0", "\"Foot\",0.3048")
            + ",VERTCS[\"NAVD_1988\",VDATUM[\"NAVD\"],PARAMETER[\"Direction\",1.0],UNIT[\"Meter\",1.0]]");

    OpenedTerrain opened = TerrainFiles.read(gridAt(500_000, 14_000_000));

    assertThat(opened.grid().cellXMetres()).isCloseTo(3.048 / 0.9996, within(0.0001));
    assertThat(opened.grid().summary().maxMetres()).isEqualTo(2000);
    assertThat(Fixtures.assumptions(opened)).isEmpty();
  }

  @Test
  void anUnknownSystemOpensUnplacedAndIsNamed() throws IOException {
    Files.writeString(folder.resolve("grid.prj"), "PROJCS[\"Campus grid\",nonsense]");

    OpenedTerrain opened = TerrainFiles.read(gridAt(1000, 1000));

    assertThat(opened.terrain().frame()).isEmpty();
    assertThat(opened.warnings()).singleElement().asString().contains("Campus grid", "unplaced");
  }

  @Test
  void optionsReplaceWhatTheFileSays() throws IOException {
    ReadOptions options =
        ReadOptions.DEFAULTS
            .withHeightUnit(HeightUnit.FEET)
            .withVoidValue(0)
            .withCoordinateSystem("epsg:32610");

    OpenedTerrain opened = Grids.read(options, gridAt(500_000, 0));

    assertThat(Grids.heights(opened))
        .isDeepEqualTo(new int[][] {{305, 610}, {Writers.VOID, Writers.VOID}});
    assertThat(Grids.metresOff(opened, 0, 0, 0, -123)).isLessThan(0.01);
    // The file's own void is no longer marked, but is still no height.
    assertThat(Grids.kinds(opened)).containsExactly(ReadNotice.Kind.VOID_VALUE);
  }

  @ParameterizedTest
  @CsvSource({"EPSG:99999, is not a known coordinate system", "4326, not on the globe in WGS 84"})
  void aWrongSystemIsRefused(String system, String words) {
    assertThatThrownBy(
            () ->
                Grids.read(ReadOptions.DEFAULTS.withCoordinateSystem(system), gridAt(500_000, 5e6)))
        .hasMessageStartingWith("Grid.ASC")
        .hasMessageContaining(words);
  }

  @Test
  void heightsAboveEverestAreQuestioned() throws IOException {
    OpenedTerrain opened =
        Grids.read(folder.resolve("a.asc"), Writers.asciiGrid(new int[][] {{14_411}}, 0, 0, 10));

    assertThat(Fixtures.assumptions(opened))
        .anyMatch(notice -> notice.message().contains("above Everest"));
    assertThat(opened.grid().summary().maxMetres()).isEqualTo(14_411);
  }

  @Test
  void theSeaFloorIsNoVoid() throws IOException {
    int[][] trench = {{-10_900, -9999, -430}};

    assertThat(
            Grids.heights(Grids.read(folder.resolve("a.asc"), Writers.asciiGrid(trench, 0, 0, 10))))
        .isDeepEqualTo(trench);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aHdrThatOmitsTheByteOrderOpensItsGridEitherWay(boolean big) throws IOException {
    int[][] ramp = Writers.grid(20, 3, (column, row) -> 3 * column - 10);
    Files.write(
        folder.resolve("W100N40.DEM"),
        Writers.shorts(ramp, big ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN, 0));

    OpenedTerrain opened =
        Grids.read(
            folder.resolve("w100n40.hdr"),
            "NROWS 3\nNCOLS 20\nNBITS 16\nULXMAP -100\nULYMAP 40\nXDIM 0.01\nYDIM 0.01");

    assertThat(Grids.heights(opened)).isDeepEqualTo(ramp);
    assertThat(Grids.metresOff(opened, 0, 0, 40, -100)).isLessThan(0.01);
  }

  @Test
  void aWorldFilePlacesABilWhoseHdrDoesNot() throws IOException {
    Files.writeString(folder.resolve("a.hdr"), "BYTEORDER M\nNROWS 2\nNCOLS 2\nNBITS 16");
    Files.writeString(folder.resolve("a.blw"), "0.001\n0\n0\n-0.001\n-110\n44\n");

    assertThat(
            Grids.metresOff(
                Grids.read(folder.resolve("a.bil"), Writers.hgt(GROUND)), 1, 1, 43.999, -109.999))
        .isLessThan(0.01);
  }

  @Test
  void ofSeveralBandsTheFirstIsReadUnlessTheyAreASatellites() throws IOException {
    String hdr = "BYTEORDER M\nNROWS 1\nNCOLS 2\nNBITS 16\nNBANDS 3\nLAYOUT BIP\nPIXELTYPE ";
    Files.write(folder.resolve("a.bip"), Writers.hgt(new int[][] {{1, 2, 3, 4, 5, 6}}));

    OpenedTerrain opened = Grids.read(folder.resolve("a.hdr"), hdr + "SIGNEDINT");

    assertThat(Grids.heights(opened)).isDeepEqualTo(new int[][] {{1, 4}});
    assertThat(opened.warnings()).anyMatch(warning -> warning.contains("3 bands"));
    assertThatThrownBy(() -> Grids.read(folder.resolve("a.hdr"), hdr + "UNSIGNEDINT"))
        .hasMessageStartingWith("a.bip is a colour image");
  }

  @Test
  void aWorldFilePlacesAPlainTiff() throws IOException {
    Files.writeString(folder.resolve("a.tfw"), "10\n0\n0\n-10\n500000\n0\n");
    Files.writeString(folder.resolve("a.prj"), "EPSG:32610");

    OpenedTerrain opened = Grids.read(folder.resolve("a.tif"), Tiffs.floats(GROUND, "LZW", 0));

    assertThat(Grids.metresOff(opened, 0, 0, 0, -123)).isLessThan(0.01);
  }
}
