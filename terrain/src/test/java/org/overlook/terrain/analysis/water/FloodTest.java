package org.overlook.terrain.analysis.water;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.overlook.terrain.analysis.Cell;
import org.overlook.terrain.analysis.FormulaTerrains;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.grid.Terrain;

class FloodTest {
  private final Terrain ponds = FormulaTerrains.drawn("9999999", "9125219", "9999999");

  @Test
  void everywhereFillsBothPonds() {
    FloodLevel water = Flood.everywhere(ponds, share -> {}).at(3);

    assertThat(FormulaTerrains.picture(ponds, water.cells()))
        .containsExactly("-------", "-##-##-", "-------");
    assertThat(water.squareMetres()).isCloseTo(400, within(1e-6));
    assertThat(water.cubicMetres()).isCloseTo(600, within(1e-6));
    assertThat(water.reachesEdge()).isFalse();
  }

  @Test
  void fromAPointTheOtherPondWaitsForThePass() {
    Flood flood = Flood.from(ponds, FormulaTerrains.at(ponds, 1, 1), share -> {});

    assertThat(flood.at(1).squareMetres()).isZero();
    assertThat(FormulaTerrains.picture(ponds, flood.at(5).cells())).contains("-##----");
    assertThat(flood.at(5.5).cubicMetres())
        .isCloseTo(100 * (4.5 + 3.5 + 0.5 + 3.5 + 4.5), within(1e-6));
    assertThat(flood.at(9.5).reachesEdge()).isTrue();
  }

  @Test
  void waterDoesNotCrossAVoid() {
    Terrain cut = FormulaTerrains.drawn("99.99", "14.19", "99.99");
    Flood flood = Flood.from(cut, FormulaTerrains.at(cut, 0, 1), share -> {});

    assertThat(FormulaTerrains.picture(cut, flood.at(50).cells())).containsOnly("##---");
    assertThat(flood.at(50).voidSquareMetres()).isCloseTo(300, within(1e-6));
  }

  @Test
  void waterSaysWhenItMeetsAHole() {
    Terrain holed = FormulaTerrains.drawn("99999", "914.9", "99999");
    Flood flood = Flood.everywhere(holed, share -> {});

    assertThat(flood.at(3).reachesVoid()).isFalse();
    assertThat(flood.at(5).reachesVoid()).isTrue();
    assertThat(flood.at(5).reachesEdge()).isFalse();
  }

  @Test
  void aConicalPitHoldsAThirdOfItsCylinder() {
    Terrain pit = FormulaTerrains.of(201, 201, (c, r) -> Math.hypot(c - 100, r - 100) - 500);

    FloodLevel water = Flood.from(pit, new MapPoint(30, 0), share -> {}).at(-420);

    assertThat(water.squareMetres()).isCloseTo(Math.PI * 800 * 800, withinPercentage(0.3));
    assertThat(water.cubicMetres()).isCloseTo(Math.PI * 800 * 800 * 80 / 3, withinPercentage(0.01));
  }

  @Test
  void anyLevelGivesWhatSpreadingFromCellToCellGives() {
    var random = new Random(6);
    // One tower makes the bands wide, so that levels fall among a band's cells.
    Terrain land =
        FormulaTerrains.of(
            40,
            30,
            (c, r) ->
                c + r == 0
                    ? 8000
                    : random.nextInt(30) == 0 ? FormulaTerrains.VOID : random.nextDouble());
    Cell source = FormulaTerrains.cells(land).get(500);
    Flood flood = Flood.from(land, source.centre(land), share -> {});
    for (double level = -0.1; level < 1.2; level += 0.013) {
      Set<Cell> wet = new HashSet<>();
      double volume = 0;
      for (var next = new ArrayDeque<>(List.of(source)); !next.isEmpty(); ) {
        Cell cell = next.remove();
        double depth = level - land.heights().at(cell.column(), cell.row());
        if (depth > 0 && wet.add(cell)) {
          volume += 100 * depth;
          IntStream.range(0, 9)
              .forEach(i -> next.add(new Cell(cell.column() + i % 3 - 1, cell.row() + i / 3 - 1)));
        }
      }

      FloodLevel water = flood.at(level);

      assertThat(water.squareMetres()).isCloseTo(100.0 * wet.size(), within(1e-4));
      assertThat(water.cubicMetres()).isCloseTo(volume, within(1e-4));
      assertThat(FormulaTerrains.picture(land, water.cells()))
          .isEqualTo(FormulaTerrains.picture(land, (c, r) -> wet.contains(new Cell(c, r))));
    }
  }
}
