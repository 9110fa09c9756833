package org.overlook.terrain.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import org.junit.jupiter.api.Test;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.grid.Terrain;

class ViewshedTest {
  private static Viewshed from(Terrain terrain, int column, int row, double eyeMetres) {
    return Viewshed.from(terrain, FormulaTerrains.at(terrain, column, row), eyeMetres, share -> {});
  }

  @Test
  void aWallHidesWhatIsBehindItUntilTheGroundRises() {
    Terrain strip = FormulaTerrains.drawn("0003000490");

    Viewshed view = from(strip, 0, 0, 2);

    assertThat(FormulaTerrains.picture(strip, view.cells())).containsExactly("####----#-");
    assertThat(view.visibleSquareMetres()).isCloseTo(500, within(1e-6));
  }

  @Test
  void aVoidHidesNothingAndIsCountedApart() {
    Terrain land = FormulaTerrains.drawn("0..00", "...00", "...00");

    Viewshed view = from(land, 0, 0, 2);

    assertThat(FormulaTerrains.picture(land, view.cells()))
        .containsExactly("#--##", "---##", "---##");
    assertThat(view.voidSquareMetres()).isCloseTo(800, within(1e-6));
    assertThat(view.visibleShare()).isOne();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> from(land, 1, 1, 2))
        .withMessageContaining("void");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> from(land, 0, 0, -1))
        .withMessageContaining("eye");
  }

  @Test
  void atSeaTheHorizonIsWhereNavigatorsFindIt() {
    Terrain sea = FormulaTerrains.geographic(new Place(60.25, 5), 0.5, 401, at -> 0);

    Viewshed view = from(sea, 200, 200, 9);

    // 3.86 km times the root of the eye's height in metres, with standard refraction.
    assertThat(Math.sqrt(view.visibleSquareMetres() / Math.PI))
        .isCloseTo(3860 * 3, withinPercentage(1));
  }

  @Test
  void fromTheTopOfASteepPyramidAllOfItIsSeen() {
    Terrain pyramid =
        FormulaTerrains.of(
            41, 41, (c, r) -> 500 - 10 * Math.max(Math.abs(c - 20), Math.abs(r - 20)));

    assertThat(from(pyramid, 20, 20, 2).visibleShare()).isOne();
  }
}
