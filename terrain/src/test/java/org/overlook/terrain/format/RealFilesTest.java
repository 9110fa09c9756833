package org.overlook.terrain.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Producers' own files, against what GDAL reads in them. */
class RealFilesTest {
  @TestFactory
  Stream<DynamicTest> everyFileAgreesWithGdal() throws IOException {
    return Fixtures.rows(Fixtures.real("expected.tsv")).stream()
        .map(row -> DynamicTest.dynamicTest(row.get(0), () -> agrees(row)));
  }

  private static void agrees(List<String> row) throws IOException {
    double[] expected = row.stream().skip(1).mapToDouble(Double::parseDouble).toArray();

    OpenedTerrain opened = TerrainFiles.read(Fixtures.real(row.get(0)));

    OpenedTerrain.FileGrid grid = opened.grid();
    assertThat(grid.columns()).isEqualTo((int) expected[0]);
    assertThat(grid.rows()).isEqualTo((int) expected[1]);
    assertThat(grid.summary().validCells()).isEqualTo((long) expected[2]);
    assertThat(grid.summary().minMetres()).isCloseTo(expected[3], within(0.006));
    assertThat(grid.summary().maxMetres()).isCloseTo(expected[4], within(0.006));
    assertThat(grid.summary().meanMetres()).isCloseTo(expected[5], within(0.006));
    assertThat(opened.terrain().frame().isPresent()).isEqualTo(expected.length > 6);
    if (expected.length > 6) {
      assertThat(grid.cellXMetres()).isCloseTo(expected[6], within(0.003));
      assertThat(grid.cellYMetres()).isCloseTo(expected[7], within(0.003));
    }
    if (expected.length > 8) {
      assertThat(Grids.heightAt(opened, expected[8], expected[9]))
          .isBetween(expected[10], expected[11]);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "terrain/craterlake-elev-16bit-30m.tif, VOID_VALUE, -32767",
    "formats/usgsdem/4619old_truncated.dem, VOID_VALUE, -32000",
    "formats/geotiff/stateplane_feet_kentucky.tif, HEIGHT_UNIT, feet",
    "formats/geotiff/spaf27_epsg.tif, HEIGHT_UNIT, feet",
    "formats/geotiff/epsg_2853_with_us_feet.tif, HEIGHT_UNIT, feet",
    "formats/geotiff/byte_bigtiff_strip5lines.tif, GREY_PICTURE, grey picture",
    "formats/grid/SRTMGL3_colorado.asc, COORDINATE_SYSTEM, degrees",
    "formats/grid/west_bijou_gully.asc, COORDINATE_SYSTEM, unplaced",
  })
  void whatIsAssumedIsSaid(String file, ReadNotice.Kind kind, String words) throws IOException {
    assertThat(TerrainFiles.read(Fixtures.real(file)).notices())
        .anyMatch(notice -> notice.kind() == kind && notice.message().contains(words));
  }

  @ParameterizedTest
  @CsvSource({
    "terrain/mtsthelens_after.zip, 'Mount Saint Helens, WA'",
    "formats/usgsdem/39079G6_truncated.dem, 'Brownfield, PA'",
    "terrain/sheep_mountain_anticline.tif, Sheep mountain anticline",
    "formats/geotiff/input_epsg_6259_plus_6360_us_survey_foot.tif, Input epsg 6259 plus 6360 us survey foot",
    "terrain/N44W072.hgt, N44W072",
  })
  void aFileThatSaysEverythingHasATitleAndNoWarning(String file, String title) throws IOException {
    OpenedTerrain opened = TerrainFiles.read(Fixtures.real(file));

    assertThat(opened.terrain().name()).isEqualTo(title);
    assertThat(opened.warnings()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "formats/usgsdem/fema06-140cm_2995441b_truncated.dem, truncated.dem ends before its heights",
    "formats/usgsdem/114p01_0100_deme_truncated.dem, truncated.dem holds only voids",
    "formats/sdts, 1107CATD.DDF is part of an SDTS transfer",
    "formats/sdts/1107CEL0.DDF, gdal_translate",
    "terrain/craterlake-imagery-30m.tif, 'imagery-30m.tif is a colour image, not elevation'",
    "models/jet1.png, 'jet1.png is a picture, not elevation'",
    "overlays/route.gpx, route.gpx is not an elevation file",
  })
  void aRefusalNamesTheFileAndTheCause(String file, String words) {
    Path path = Fixtures.real(file);

    assertThatThrownBy(() -> TerrainFiles.read(path))
        .isInstanceOf(TerrainFileException.class)
        .hasMessageContaining(words);
  }

  @Test
  void theSameTileInTwoFormatsHasTheSameHeights() throws IOException {
    assertThat(Grids.heights(TerrainFiles.read(Fixtures.real("formats/dted/n43.dt0"))))
        .isDeepEqualTo(Grids.heights(TerrainFiles.read(Fixtures.real("formats/geotiff/n43.tif"))));
    assertThat(Grids.heights(TerrainFiles.read(Fixtures.real("terrain/N44W072.hgt"))))
        .isDeepEqualTo(
            Grids.heights(
                TerrainFiles.read(Fixtures.real("formats/converted/one_degree_n44w072.dem.gz"))));
  }
}
