package org.overlook.terrain.analysis.contour;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.overlook.terrain.analysis.FormulaTerrains;
import org.overlook.terrain.geo.HeightUnit;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.grid.GridPoint;
import org.overlook.terrain.grid.HeightGrid;
import org.overlook.terrain.grid.Terrain;

class ContoursTest {
  private static List<Contour> lines(Terrain terrain, double intervalMetres) {
    return Contours.of(terrain, intervalMetres, share -> {}).lines();
  }

  @Test
  void aConeHasOneCircleALevelWithTheSummitOnItsLeft() {
    Terrain cone =
        FormulaTerrains.of(81, 81, (c, r) -> Math.max(1, 395 - 10 * Math.hypot(c - 40, r - 40)));

    List<Contour> lines = lines(cone, 50);

    assertThat(lines)
        .extracting(Contour::levelMetres)
        .containsExactly(50.0, 100.0, 150.0, 200.0, 250.0, 300.0, 350.0);
    assertThat(lines)
        .filteredOn(Contour::isIndex)
        .extracting(Contour::levelMetres)
        .containsExactly(250.0);
    for (Contour line : lines) {
      List<MapPoint> points = line.onMap(cone.placement());
      assertThat(isRing(line)).isTrue();
      assertThat(points)
          .allSatisfy(
              point ->
                  assertThat(point.distanceTo(new MapPoint(0, 0)))
                      .isCloseTo(395 - line.levelMetres(), within(0.3)));
      assertThat(points.get(0).east() * points.get(1).north())
          .isGreaterThan(points.get(0).north() * points.get(1).east());
    }
  }

  @Test
  void aVoidCutsALineInTwo() {
    Terrain ramp = FormulaTerrains.drawn("13", "13", "1.", "13", "13");

    Contours contours = Contours.of(ramp, 2, share -> {});

    assertThat(contours.lines())
        .map(line -> List.of(line.point(0), line.point(line.size() - 1)))
        .containsExactly(
            List.of(new GridPoint(0.5, 0), new GridPoint(0.5, 1)),
            List.of(new GridPoint(0.5, 3), new GridPoint(0.5, 4)));
    assertThat(contours.voidCells()).isOne();
  }

  @Test
  void theMiddleOfASaddleSaysWhetherItsPeaksJoin() {
    assertThat(lines(FormulaTerrains.drawn("94", "49"), 5))
        .map(line -> line.point(0).column() + line.point(0).row())
        .allSatisfy(sum -> assertThat(sum).isCloseTo(1, within(0.21)));
    Contour roundAPeak = lines(FormulaTerrains.drawn("61", "16"), 5).get(0);
    assertThat(roundAPeak.point(0).column() + roundAPeak.point(0).row())
        .isCloseTo(0.2, within(1e-6));
  }

  @ParameterizedTest
  @CsvSource({
    "mtsthelens_after_30m.dem, 20",
    "mtsthelens_after.zip, 60.96",
    "grandcanyon.tif, 100"
  })
  void realLinesLieOnTheirLevelAndEndOnlyAtTheEdgeOrAVoid(String file, double interval)
      throws IOException {
    Terrain terrain = FormulaTerrains.real(file);
    HeightGrid grid = terrain.heights();

    List<Contour> lines = lines(terrain, interval);

    assertThat(lines).hasSizeGreaterThan(100);
    for (Contour line : lines) {
      assertThat(
              IntStream.range(0, line.size())
                  .mapToObj(line::point)
                  .mapToDouble(
                      at -> Math.abs(grid.interpolate(at.column(), at.row()) - line.levelMetres()))
                  .max()
                  .orElseThrow())
          .isLessThan(0.02);
      for (GridPoint end :
          isRing(line)
              ? List.<GridPoint>of()
              : List.of(line.point(0), line.point(line.size() - 1))) {
        assertThat(
                IntStream.range(0, 16)
                    .mapToObj(
                        i -> grid.at((int) end.column() - 1 + i % 4, (int) end.row() - 1 + i / 4)))
            .contains(Float.NaN);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "1870, METRES, 50",
    "1870, FEET, 200",
    "840, METRES, 20",
    "500, METRES, 10",
    "501, METRES, 20",
    "6, METRES, 0.2",
    "0, FEET, 1"
  })
  void theAutomaticIntervalIsRound(double reliefMetres, HeightUnit unit, double interval) {
    assertThat(
            Contours.automaticInterval(
                FormulaTerrains.of(2, 1, (c, r) -> c * reliefMetres - 30), unit))
        .isEqualTo(interval);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, -5, Double.NaN, 1e-7, 1e-30})
  void anIntervalThatCannotBeDrawnIsRefused(double interval) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> lines(FormulaTerrains.drawn("09", "09"), interval))
        .withMessageContaining("interval");
  }

  private static boolean isRing(Contour line) {
    return line.point(0).equals(line.point(line.size() - 1));
  }
}
