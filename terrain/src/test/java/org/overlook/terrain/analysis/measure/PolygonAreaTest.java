package org.overlook.terrain.analysis.measure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.awt.geom.Path2D;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.overlook.terrain.analysis.CellSet;
import org.overlook.terrain.analysis.FormulaTerrains;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.grid.Terrain;

class PolygonAreaTest {
  /** Rises 3 m in every 4 m east, and is 1 km square. */
  private final Terrain ramp = FormulaTerrains.of(100, 100, (c, r) -> 7.5 * c);

  private static List<MapPoint> corners(double... eastsAndNorths) {
    return IntStream.range(0, eastsAndNorths.length / 2)
        .mapToObj(i -> new MapPoint(eastsAndNorths[2 * i], eastsAndNorths[2 * i + 1]))
        .toList();
  }

  @ParameterizedTest
  @ValueSource(doubles = {100, 0.1})
  void slopingGroundIsLargerThanItsMapEvenWithinOneCell(double unit) {
    PolygonArea area = PolygonArea.of(ramp, corners(0, 0, 4 * unit, 0, 0, 3 * unit));

    assertThat(area.mapSquareMetres()).isCloseTo(6 * unit * unit, withinPercentage(1e-6));
    assertThat(area.groundSquareMetres()).isCloseTo(7.5 * unit * unit, withinPercentage(1e-3));
    assertThat(area.perimeterMetres()).isCloseTo(12 * unit, withinPercentage(1e-6));
    assertThat(area.voidSquareMetres()).isZero();
    assertThat(area.crossesItself()).isFalse();
  }

  @Test
  void bothHalvesOfABowTieCount() {
    PolygonArea area = PolygonArea.of(ramp, corners(0, 0, 200, 200, 200, 0, 0, 200));

    assertThat(area.mapSquareMetres()).isCloseTo(20_000, within(1e-6));
    assertThat(area.crossesItself()).isTrue();
  }

  @Test
  void groundCircledTwiceCountsOnce() {
    assertThat(
            PolygonArea.of(ramp, corners(0, 0, 90, 0, 90, 90, 0, 90, 0, 0, 90, 0, 90, 90, 0, 90))
                .mapSquareMetres())
        .isCloseTo(8100, within(1e-6));
  }

  @Test
  void aPointOrALineEnclosesNothing() {
    assertThat(PolygonArea.of(ramp, corners(5, 5))).isEqualTo(new PolygonArea(0, 0, 0, 0, false));
    assertThat(PolygonArea.of(ramp, corners(0, 0, 30, 40)))
        .isEqualTo(new PolygonArea(0, 0, 100, 0, false));
  }

  @Test
  void voidsAndWhatIsOffTheGridAreCounted() {
    Terrain holed = FormulaTerrains.drawn("1111", "1..1", "1111", "1111");

    assertThat(
            PolygonArea.of(holed, corners(-20, -20, 60, -20, 60, 20, -20, 20)).voidSquareMetres())
        .isCloseTo(1600 + 200, within(1e-3));
    assertThat(PolygonArea.of(holed, corners(100, 0, 110, 0, 110, 10)).voidSquareMetres())
        .isCloseTo(50, within(1e-3));
  }

  @Test
  void theCellsInsideAreThoseThatTheJdkFinds() {
    var random = new Random(6);
    for (int trial = 0; trial < 30; trial++) {
      List<MapPoint> triangle = corners(random.doubles(6, -900, 900).toArray());
      var shape = new Path2D.Double();
      shape.moveTo(triangle.get(2).east(), triangle.get(2).north());
      triangle.forEach(corner -> shape.lineTo(corner.east(), corner.north()));

      CellSet inside = new Enclosure(ramp, triangle).cellSet();

      assertThat(FormulaTerrains.picture(ramp, inside))
          .isEqualTo(
              FormulaTerrains.picture(ramp, (c, r) -> shape.contains(10 * c - 495, 495 - 10 * r)));
    }
  }
}
