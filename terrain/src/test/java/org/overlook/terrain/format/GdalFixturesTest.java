package org.overlook.terrain.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Encodings and coordinate systems as GDAL writes them; see terrain/tools/make-fixtures.py. */
class GdalFixturesTest {
  static List<List<String>> files() throws IOException {
    return Fixtures.rows(Fixtures.path("expected.tsv"));
  }

  @ParameterizedTest
  @MethodSource("files")
  void heightsAndPlaceAgreeWithGdal(List<String> row) throws IOException {
    double[] expected = row.stream().skip(1).mapToDouble(Double::parseDouble).toArray();

    OpenedTerrain opened = TerrainFiles.read(Fixtures.path(row.get(0)));

    double unit = row.get(0).contains("feet") ? 1200.0 / 3937 : 1;
    int probeRow = row.get(0).equals("south-up.tif") ? 13 : 4;

    assertThat(opened.grid().summary().validCells()).isEqualTo((long) expected[0]);
    assertThat(opened.grid().summary().meanMetres()).isCloseTo(expected[1] * unit, within(0.001));
    assertThat(Grids.metresOff(opened, 15, probeRow, expected[2], expected[3])).isLessThan(1.5);
    assertThat((double) opened.terrain().heights().at(15, probeRow))
        .isCloseTo(expected[4] * unit, within(0.001));
  }

  @ParameterizedTest
  @MethodSource("files")
  void anAreaHoldsTheSameCellsAsTheWhole(List<String> row) throws IOException {
    Path file = Fixtures.path(row.get(0));
    int[][] whole = Grids.heights(TerrainFiles.read(file));
    var area = new ReadArea.Fractions(14 / 21.0, 7 / 18.0, 19 / 21.0, 17 / 18.0);

    OpenedTerrain part = Grids.read(ReadOptions.DEFAULTS.withArea(area), file);

    assertThat(Grids.heights(part))
        .isDeepEqualTo(Writers.grid(5, 10, (c, r) -> whole[7 + r][14 + c]));
    assertThat(part.area()).isEqualTo(area);
  }
}
