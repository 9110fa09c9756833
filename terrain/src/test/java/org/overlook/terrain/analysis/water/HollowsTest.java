package org.overlook.terrain.analysis.water;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.overlook.terrain.analysis.FormulaTerrains;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.grid.Terrain;

/** The made-up cells are 10 m. */
class HollowsTest {
  private static Drainage drainage(Terrain terrain) {
    return Drainage.of(terrain, share -> {});
  }

  private static Raindrop drop(Terrain terrain, int column, int row) {
    return drainage(terrain).raindrop(FormulaTerrains.at(terrain, column, row));
  }

  /** Falls south by 0.5 m a row, along column 20. */
  private static double valley(int column, int row) {
    return 100 + 2 * Math.abs(column - 20) - 0.5 * row;
  }

  /** A rim at 100 m, 15 cells from the middle, round a floor at 55 m. */
  private static double crater(int column, int row) {
    return 100 - 3 * Math.abs(Math.hypot(column - 20, row - 20) - 15);
  }

  @Test
  void dropStopsAtTheBottomOfACraterAndOneOutsideLeavesTheMap() {
    Terrain land = FormulaTerrains.of(41, 41, HollowsTest::crater);

    Raindrop inside = drop(land, 30, 20);

    assertThat(inside.end()).isEqualTo(Raindrop.End.HOLLOW);
    assertThat(inside.endPoint()).isEqualTo(FormulaTerrains.at(land, 20, 20));
    assertThat(inside.fallMetres()).isEqualTo(30);
    assertThat(inside.profile().lengthMetres()).isCloseTo(100, within(1e-6));
    assertThat(drop(land, 37, 20).end()).isEqualTo(Raindrop.End.EDGE);
  }

  @Test
  void dropStopsAtTheShoreOfACraterLakeWhoseBasinIsTheWholeCrater() {
    Terrain land =
        FormulaTerrains.of(
            41, 41, (c, r) -> Math.max(Math.hypot(c - 20, r - 20) < 15 ? 76 : 0, crater(c, r)));

    assertThat(drop(land, 32, 20).endPoint()).isEqualTo(FormulaTerrains.at(land, 27, 20));
    assertThat(drop(land, 22, 22).path()).hasSize(1);
    assertThat(drop(land, 22, 22).end()).isEqualTo(Raindrop.End.HOLLOW);
    // Circles of 14 and 16 cells hold 616 and 804.
    assertThat(drainage(land).basin(FormulaTerrains.at(land, 22, 22)).cellCount())
        .isBetween(616, 804);
  }

  @Test
  void twoCratersOfOneDepthEachKeepTheirRain() {
    Terrain land =
        FormulaTerrains.of(
            61,
            31,
            (c, r) ->
                Math.min(
                    Math.abs(c - 30) < 16 && Math.abs(r - 15) < 9 ? 12 : 15,
                    1.5 * Math.hypot(Math.abs(c - 30) - 12, r - 15)));

    assertThat(drop(land, 20, 15).endPoint()).isEqualTo(FormulaTerrains.at(land, 18, 15));
    assertThat(drop(land, 40, 15).endPoint()).isEqualTo(FormulaTerrains.at(land, 42, 15));
  }

  @Test
  void voidOnACratersWallIsNoWayOut() {
    Terrain land =
        FormulaTerrains.of(
            41, 41, (c, r) -> c == 20 && r == 8 ? FormulaTerrains.VOID : crater(c, r));

    assertThat(drop(land, 20, 25).endPoint()).isEqualTo(FormulaTerrains.at(land, 20, 20));
  }

  @Test
  void lowDamAndOneBadCellAreCrossedButAHighDamIsNot() {
    Terrain low = FormulaTerrains.of(41, 81, (c, r) -> valley(c, r) + (r == 60 ? 6 : 0));
    Terrain spiked =
        FormulaTerrains.of(41, 81, (c, r) -> valley(c, r) - (c == 20 && r == 60 ? 10 : 0));
    Terrain high = FormulaTerrains.of(41, 81, (c, r) -> valley(c, r) + (r == 60 ? 30 : 0));

    assertThat(drop(low, 20, 5).endPoint()).isEqualTo(FormulaTerrains.at(low, 20, 80));
    assertThat(drop(spiked, 20, 5).endPoint()).isEqualTo(FormulaTerrains.at(spiked, 20, 80));
    assertThat(drop(high, 20, 5).endPoint()).isEqualTo(FormulaTerrains.at(high, 20, 59));
    assertThat(drainage(high).basin(FormulaTerrains.at(high, 20, 80), 0).cellCount())
        .isLessThanOrEqualTo(41 * 21);
  }

  @Test
  void noisyValleyStillDrainsOffTheMap() {
    var random = new Random(1);
    Terrain land = FormulaTerrains.of(41, 81, (c, r) -> valley(c, r) + 1.5 * random.nextGaussian());

    assertThat(drop(land, 20, 20).end()).isEqualTo(Raindrop.End.EDGE);
  }

  /** A map of the lake's bed, and SRTM's of its surface, whose walls have voids. */
  @ParameterizedTest
  @ValueSource(strings = {"craterlake-elev-16bit-30m.tif", "N42W123.hgt"})
  void rainStaysInCraterLake(String file) throws IOException {
    Terrain land = FormulaTerrains.real(file);

    Raindrop drop =
        drainage(land).raindrop(land.frame().orElseThrow().toMap(new Place(42.95, -122.09)));

    assertThat(drop.end()).isEqualTo(Raindrop.End.HOLLOW);
    assertThat(drop.profile().heights().getMax())
        .isLessThan(drop.profile().at(0).heightMetres() + 10);
  }

  /** Their grids dam rivers by up to 56 m, where no real river is dammed. */
  @ParameterizedTest
  @CsvSource({"grandcanyon.tif, 36.2767, -112.9261", "N42W123.hgt, 42.7233, -122.4717"})
  void gorgesNarrowerThanTheGridAreNoHollows(String file, double latitude, double longitude)
      throws IOException {
    Terrain land = FormulaTerrains.real(file);

    assertThat(
            drainage(land)
                .raindrop(land.frame().orElseThrow().toMap(new Place(latitude, longitude)))
                .end())
        .isNotEqualTo(Raindrop.End.HOLLOW);
  }
}
