package org.overlook.terrain.analysis.water;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.overlook.terrain.analysis.Cell;
import org.overlook.terrain.analysis.CellSet;
import org.overlook.terrain.analysis.FormulaTerrains;
import org.overlook.terrain.analysis.measure.Enclosure;
import org.overlook.terrain.analysis.measure.Profile;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.grid.HeightGrid;
import org.overlook.terrain.grid.Terrain;

class DrainageTest {
  /** Two valleys, 21 cells wide and 50 long, that fall to the south. */
  private final Terrain valleys =
      FormulaTerrains.of(42, 50, (c, r) -> 100 + 5 * Math.abs(c % 21 - 10) - r);

  private static Drainage of(Terrain terrain) {
    return Drainage.of(terrain, share -> {});
  }

  private static List<Double> heights(Profile profile) {
    return profile.samples().stream().map(Profile.Sample::heightMetres).toList();
  }

  @Test
  void aValleysBasinIsExactlyItsHalf() {
    Basin basin = of(valleys).basin(FormulaTerrains.at(valleys, 10, 29));

    assertThat(basin.squareMetres()).isCloseTo(21 * 30 * 100, within(1e-6));
    assertThat(FormulaTerrains.picture(valleys, basin.cells()))
        .isEqualTo(FormulaTerrains.picture(valleys, (c, r) -> c < 21 && r < 30));
    assertThat(basin.outline())
        .containsExactly(
            FormulaTerrains.at(valleys, 20.5, -0.5),
            FormulaTerrains.at(valleys, 20.5, 29.5),
            FormulaTerrains.at(valleys, -0.5, 29.5),
            FormulaTerrains.at(valleys, -0.5, -0.5));
    assertThat(basin.reachesEdge()).isTrue();
    assertThat(basin.cellsBesideVoids()).isZero();
  }

  @Test
  void aClickBesideAStreamSnapsToItUnlessToldNotTo() {
    MapPoint bank = FormulaTerrains.at(valleys, 34, 29);
    Drainage drainage = of(valleys);

    assertThat(drainage.basin(bank).outlet()).isEqualTo(FormulaTerrains.at(valleys, 31, 29));
    assertThat(drainage.basin(bank, 0).cellCount()).isEqualTo(8);
    assertThat(drainage.basin(bank, 0).outlet()).isEqualTo(bank);
  }

  @Test
  void aCraterWithAFlatFloorDrainsThroughItsNotch() {
    Terrain crater =
        FormulaTerrains.drawn(
            "111111111",
            "199999991",
            "193333391",
            "193323391",
            "193333391",
            "199959991",
            "111111111");
    Drainage drainage = of(crater);

    Raindrop drop = drainage.raindrop(FormulaTerrains.at(crater, 4, 2));

    assertThat(heights(drop.profile())).startsWith(3.0).endsWith(3.0, 5.0, 1.0);
    assertThat(heights(drop.surface())).containsOnly(5.0, 1.0).endsWith(5.0, 1.0);
    assertThat(drop.end()).isEqualTo(Raindrop.End.EDGE);
    assertThat(drop.fallMetres()).isEqualTo(2);
    Basin basin = drainage.basin(FormulaTerrains.at(crater, 4, 5), 0);
    assertThat(basin.cellCount()).isEqualTo(16);
    assertThat(basin.reachesEdge()).isFalse();
  }

  @Test
  void aDropStopsAtTheSeaButNotOnLandThatIsAsLow() {
    Terrain coast = FormulaTerrains.drawn("000999999", "000040059", "000999999");

    Raindrop drop = of(coast).raindrop(FormulaTerrains.at(coast, 7, 1));

    assertThat(heights(drop.profile())).containsExactly(5.0, 0.0, 0.0, 4.0, 0.0);
    assertThat(drop.end()).isEqualTo(Raindrop.End.SEA);
    Terrain sunken = FormulaTerrains.of(9, 9, (c, r) -> c - 4);
    assertThat(of(sunken).raindrop(FormulaTerrains.at(sunken, 8, 4)).path()).hasSize(9);
  }

  @Test
  void aDropStopsAtAVoidAndTheBasinSaysSo() {
    Terrain holed = FormulaTerrains.drawn("9999999", "9754.19", "9999999");
    Drainage drainage = of(holed);

    assertThat(drainage.raindrop(FormulaTerrains.at(holed, 1, 1)).end())
        .isEqualTo(Raindrop.End.VOID);
    assertThat(drainage.basin(FormulaTerrains.at(holed, 3, 1), 0).cellsBesideVoids()).isEqualTo(3);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> drainage.raindrop(FormulaTerrains.at(holed, 4, 1)))
        .withMessageContaining("void");
  }

  @Test
  void aCollarOfVoidsIsTheEdge() {
    Terrain quad = FormulaTerrains.drawn("......", "..999.", ".9751.", ".999..", "......");
    Drainage drainage = of(quad);

    assertThat(drainage.raindrop(FormulaTerrains.at(quad, 2, 2)).end())
        .isEqualTo(Raindrop.End.EDGE);
    assertThat(drainage.basin(FormulaTerrains.at(quad, 4, 2)).reachesEdge()).isTrue();
  }

  @Test
  void streamsRunDownEachValleyFromWhereTheyAreLargeEnough() {
    assertThat(of(valleys).streams(20_000))
        .map(reach -> List.of(reach.points().get(0), reach.points().get(reach.points().size() - 1)))
        .containsExactly(
            List.of(FormulaTerrains.at(valleys, 10, 9), FormulaTerrains.at(valleys, 10, 49)),
            List.of(FormulaTerrains.at(valleys, 31, 9), FormulaTerrains.at(valleys, 31, 49)));
  }

  @Test
  void atSixtyNorthAreasAreTrueAndSoIsTheSteepestWay() {
    // It falls as much in a column as in a row, so twice as steeply east as south.
    Terrain tile =
        FormulaTerrains.geographic(
            new Place(61, 10),
            1,
            100,
            at -> 1000 * (at.latitudeDegrees() - at.longitudeDegrees() - 49));
    Drainage drainage = of(tile);

    // The one-degree square from 60 to 61 north has an area of 6,123 square km.
    assertThat(drainage.basin(FormulaTerrains.at(tile, 99, 99), 0).squareMetres())
        .isCloseTo(6123e6, withinPercentage(0.01));
    assertThat(drainage.upstreamSquareMetres(99, 99)).isCloseTo(6123e6, withinPercentage(0.01));
    Terrain mostlySouth =
        FormulaTerrains.geographic(
            new Place(61, 10),
            1,
            100,
            at -> 1000 * at.latitudeDegrees() - 300 * at.longitudeDegrees());
    assertThat(of(mostlySouth).raindrop(FormulaTerrains.at(mostlySouth, 5, 5)).path().get(1))
        .isEqualTo(FormulaTerrains.at(mostlySouth, 6, 6));
  }

  @Test
  void onRoughGroundEveryDropLeavesByTheLowestPassAndBasinsHoldWhatRunsThroughThem() {
    for (long seed = 0; seed < 40; seed++) {
      Terrain land = FormulaTerrains.rough(seed);
      Drainage drainage = of(land);
      Map<MapPoint, Set<Cell>> upstream = new HashMap<>();
      double[][] spills = spills(land.heights());
      for (Cell cell : FormulaTerrains.cells(land)) {
        Raindrop drop = drainage.raindrop(cell.centre(land));
        drop.path()
            .forEach(point -> upstream.computeIfAbsent(point, key -> new HashSet<>()).add(cell));
        assertThat(drop.surface().at(0).heightMetres())
            .isEqualTo(spills[cell.row() + 1][cell.column() + 1]);
      }
      upstream.forEach(
          (outlet, cells) -> {
            Basin basin = drainage.basin(outlet, 0);
            assertThat(basin.squareMetres()).isCloseTo(100.0 * cells.size(), within(1e-6));
            assertThat(cells).allMatch(cell -> basin.cells().contains(cell.column(), cell.row()));
          });
      Basin largest =
          drainage.basin(
              Collections.max(
                  upstream.keySet(), Comparator.comparing(at -> upstream.get(at).size())),
              0);
      CellSet outlined = new Enclosure(land, largest.outline()).cellSet();
      assertThat(upstream.get(largest.outlet()))
          .allMatch(cell -> outlined.contains(cell.column(), cell.row()));
      assertThat(drainage.streams(1).stream().mapToInt(reach -> reach.points().size() - 1).sum())
          .isEqualTo(
              upstream.keySet().stream()
                  .filter(at -> drainage.raindrop(at).path().size() > 1)
                  .count());
    }
  }

  @Test
  void everyCellOfMountStHelensDrainsToItsBorderOrToItsCrater() throws IOException {
    Terrain land = FormulaTerrains.real("mtsthelens_after_30m.dem");
    Drainage drainage = of(land);
    Raindrop inCrater =
        drainage.raindrop(land.frame().orElseThrow().toMap(new Place(46.1985, -122.19)));
    double drained = drainage.basin(inCrater.endPoint(), 1).squareMetres();
    for (Cell cell : FormulaTerrains.cells(land)) {
      boolean border =
          IntStream.range(0, 9)
              .anyMatch(
                  i ->
                      Float.isNaN(
                          land.heights().at(cell.column() + i % 3 - 1, cell.row() + i / 3 - 1)));
      if (border && drainage.raindrop(cell.centre(land)).path().size() == 1) {
        drained += drainage.upstreamSquareMetres(cell.column(), cell.row());
      }
    }

    assertThat(drained).isCloseTo(148_885 * 30.0105 * 30.0105, withinPercentage(0.005));
  }

  @Test
  void progressRisesToOneAndCanCancel() {
    List<Double> shares = new ArrayList<>();
    Drainage.of(FormulaTerrains.of(400, 400, (c, r) -> c + r), shares::add);

    assertThat(shares).hasSizeGreaterThan(4).isSorted().endsWith(1.0);
    assertThatThrownBy(
            () ->
                Drainage.of(
                    valleys,
                    share -> {
                      throw new CancellationException();
                    }))
        .isInstanceOf(CancellationException.class);
  }

  /** The level at which each cell spills off the grid, by lowering a flood until it settles. */
  private static double[][] spills(HeightGrid grid) {
    double[][] levels = new double[grid.rows() + 2][grid.columns() + 2];
    for (int r = 0; r < levels.length; r++) {
      int row = r - 1;
      Arrays.setAll(levels[r], c -> Float.isNaN(grid.at(c - 1, row)) ? 0 : 99);
    }
    for (int pass = 0; pass < 100; pass++) {
      for (int r = 1; r <= grid.rows(); r++) {
        for (int c = 1; c <= grid.columns(); c++) {
          for (int i = 0; i < 9 && levels[r][c] > 0; i++) {
            levels[r][c] =
                Math.max(
                    grid.at(c - 1, r - 1),
                    Math.min(levels[r][c], levels[r + i / 3 - 1][c + i % 3 - 1]));
          }
        }
      }
    }
    return levels;
  }
}
