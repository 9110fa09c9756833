package org.overlook.terrain.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.grid.Terrain;

class SlopeGridTest {
  /** The WGS84 length of a degree of longitude, by the textbook formula. */
  private static double degreeEastMetres(double latitudeDegrees) {
    double latitude = Math.toRadians(latitudeDegrees);
    return Math.toRadians(6_378_137)
        * Math.cos(latitude)
        / Math.sqrt(1 - 0.00669438 * Math.pow(Math.sin(latitude), 2));
  }

  @Test
  void atSixtyNorthCellsAreHalfAsWideAndNarrowToThePole() {
    Terrain tile =
        FormulaTerrains.geographic(
            new Place(60.5, 10), 1, 300, at -> 40_000 * (at.longitudeDegrees() - 10));

    SlopeGrid slopes = SlopeGrid.of(tile, share -> {});

    for (int row = 0; row < 300; row++) {
      double expected =
          Math.toDegrees(Math.atan(40_000 / degreeEastMetres(60.5 - (row + 0.5) / 300)));
      assertThat((double) slopes.degreesAt(row, row)).isCloseTo(expected, within(0.02));
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 0.5, 12, 45, 70, 89})
  void aPlaneIsRightUpToTheEdgeAndAVoid(double degrees) {
    double rise = 10 * Math.tan(Math.toRadians(degrees));
    Terrain plane =
        FormulaTerrains.of(
            6, 6, (c, r) -> c == 2 && r == 3 ? FormulaTerrains.VOID : rise * (0.6 * c + 0.8 * r));

    SlopeGrid slopes = SlopeGrid.of(plane, share -> {});

    assertThat(FormulaTerrains.cells(plane))
        .hasSize(35)
        .allSatisfy(
            cell ->
                assertThat((double) slopes.degreesAt(cell.column(), cell.row()))
                    .isCloseTo(degrees, within(0.002)));
    assertThat(slopes.degreesAt(2, 3)).isNaN();
  }
}
