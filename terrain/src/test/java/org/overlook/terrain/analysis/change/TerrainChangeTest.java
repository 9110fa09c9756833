package org.overlook.terrain.analysis.change;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.overlook.terrain.analysis.FormulaTerrains;
import org.overlook.terrain.geo.LocalFrame;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.grid.HeightGrid;
import org.overlook.terrain.grid.Placement;
import org.overlook.terrain.grid.Terrain;

class TerrainChangeTest {
  private static TerrainChange between(Terrain before, Terrain after) {
    return TerrainChange.between(before, after, share -> {});
  }

  private static Terrain placed(Terrain terrain) {
    return new Terrain(
        terrain.name(),
        terrain.heights(),
        terrain.placement(),
        Optional.of(new LocalFrame(new Place(46, -122))));
  }

  private static double plane(Place at) {
    return 3000 * (at.latitudeDegrees() - 60) + 2000 * (at.longitudeDegrees() - 10);
  }

  @ParameterizedTest
  @CsvSource({"mtsthelens_after_30m.dem, 2.84e9", "mtsthelens_after.zip, 2.80e9"})
  void mountStHelensLostWhatGdalFindsOnEitherGrid(String file, double lost) throws IOException {
    Terrain before = FormulaTerrains.real("mtsthelens_before.zip");
    Terrain after = FormulaTerrains.real(file);

    assertThat(between(before, after).volumes().lostCubicMetres())
        .isCloseTo(lost, withinPercentage(0.5));
    assertThat(between(after, before).reversed().volumes().lostCubicMetres())
        .isCloseTo(lost, withinPercentage(0.5));
  }

  @Test
  void itsHighestPointFell() throws IOException {
    TerrainChange change =
        between(
            FormulaTerrains.real("mtsthelens_before.zip"),
            FormulaTerrains.real("mtsthelens_after_30m.dem"));

    assertThat(change.blend(0).heights().summary().maxMetres()).isEqualTo(2951);
    assertThat(change.blend(1).heights().summary().maxMetres()).isEqualTo(2543);
  }

  @Test
  void volumesLeaveOutVoidsAndCanBeFenced() {
    TerrainChange change =
        between(
            placed(FormulaTerrains.drawn("5555", "555.")),
            placed(FormulaTerrains.drawn("1.57", "3555")));

    assertThat(change.volumes())
        .usingRecursiveComparison()
        .withEqualsForType((a, b) -> Math.abs(a - b) < 1e-3, Double.class)
        .isEqualTo(new Volumes(600, 200, 600, 200));
    Volumes north =
        change.volumesInside(
            List.of(
                new MapPoint(-20, 0),
                new MapPoint(10, 0),
                new MapPoint(10, 20),
                new MapPoint(-20, 20)));
    assertThat(north.gainedCubicMetres() - north.lostCubicMetres()).isCloseTo(-400, within(1e-3));
    assertThat(north.voidSquareMetres()).isCloseTo(100 + 300, within(1e-3));
    assertThat(change.difference().at(0, 0)).isEqualTo(-4);
    assertThat(change.blend(0.25).heights().at(0, 0)).isEqualTo(4);
    assertThat(change.blend(0.25).heights().at(1, 0)).isNaN();
  }

  @ParameterizedTest
  @ValueSource(ints = {30, 100, 400})
  void theSameGroundOnAnotherGridHasNotChanged(int side) {
    Terrain base =
        FormulaTerrains.geographic(new Place(60.2, 10), 0.2, 100, TerrainChangeTest::plane);
    Terrain shifted =
        FormulaTerrains.geographic(new Place(60.3, 10.1), 0.2, side, TerrainChangeTest::plane);

    TerrainChange change = between(base, shifted);

    assertThat(change.difference().summary().validCells()).isEqualTo(50 * 50);
    for (int i = 3; i < 47; i++) {
      assertThat(change.differenceAt(50 + i, i)).isCloseTo(0, within(0.02f));
    }
    assertThat(change.differenceAt(49, 10)).isNaN();
  }

  @Test
  void aFinerGridIsAveragedSoThatNoVolumeSlipsBetweenCells() {
    Terrain coarse =
        placed(
            new Terrain(
                "Coarse",
                new HeightGrid(2, 1, new float[2]),
                Placement.even(2, 1, 30, 30),
                Optional.empty()));

    assertThat(
            between(coarse, placed(FormulaTerrains.drawn("900000", "000000", "000000")))
                .volumes()
                .gainedCubicMetres())
        .isCloseTo(900, within(1e-3));
  }

  @ParameterizedTest
  @CsvSource({"60.2, 10.21", "-60, -170"})
  void terrainsOfDifferentPlacesAreRefused(double north, double west) {
    Terrain here = FormulaTerrains.geographic(new Place(60.2, 10), 0.2, 20, at -> 1);
    Terrain there = FormulaTerrains.geographic(new Place(north, west), 0.2, 20, at -> 1);

    assertThatIllegalArgumentException()
        .isThrownBy(() -> between(here, there))
        .withMessageContaining("do not overlap");
  }

  @Test
  void anUnplacedTerrainIsRefusedByName() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> between(placed(FormulaTerrains.drawn("11")), FormulaTerrains.drawn("11")))
        .withMessageContaining("Made up has no coordinate system");
  }
}
