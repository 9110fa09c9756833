package org.overlook.lesson.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.overlook.terrain.drape.Drape;
import org.overlook.terrain.geo.LocalFrame;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.grid.HeightGrid;
import org.overlook.terrain.grid.Terrain;
import org.overlook.terrain.shade.PixelWindow;
import org.overlook.terrain.shade.Relief;

class BundledTerrainTest {
  /** The figures are NumPy's, from the source file. They also hold version 1 of the pack still. */
  @Test
  void jacksboroFaultHasItsHeightsInTheirPlaces() {
    Terrain terrain = BundledTerrain.withId("Jacksboro-Fault").orElseThrow().load();

    HeightGrid.Summary summary = terrain.heights().summary();
    assertThat(summary.validCells()).isEqualTo(403 * 344);
    assertThat(summary.minMetres()).isEqualTo(236);
    assertThat(summary.meanMetres()).isCloseTo(531.031169, within(1e-6));
    var summit = new Place(36.44625 - 297.5 / 1200, -84.41375 + 219.5 / 1200);
    LocalFrame frame = terrain.frame().orElseThrow();
    assertThat(frame.toMap(summit).distanceTo(frame.toMap(new Place(36.19833, -84.23056))))
        .as("metres from Cross Mountain's published place")
        .isLessThan(50);
    assertThat(terrain.heightAt(terrain.frame().orElseThrow().toMap(summit)))
        .isCloseTo(1076, within(0.01));
  }

  /** The figures are GDAL's, from the source files. The two cells face across a lake's shore. */
  @Test
  void rockyMountainHasItsHeightsAndItsImageInTheirPlaces() {
    Terrain terrain = BundledTerrain.withId("rocky-mountain").orElseThrow().load();
    Drape landsat = BundledTerrain.ROCKY_MOUNTAIN.drape(terrain).orElseThrow();

    var longsPeak = new Place(40.5536781 - 141.5 * 0.00211, -105.9125 + 107.5 * 0.00275);
    assertThat(terrain.heightAt(terrain.frame().orElseThrow().toMap(longsPeak)))
        .isCloseTo(4261, within(0.1));
    int[] shore = new Relief(terrain).bake(new PixelWindow(24, 146, 1, 1, 3, 1), List.of(landsat));
    assertThat((shore[0] >> 16) & 255).isCloseTo(159, within(30));
    assertThat((shore[2] >> 16) & 255).isCloseTo(38, within(30));
  }

  @ParameterizedTest
  @EnumSource
  void eachLoadsUnderItsTitle(BundledTerrain bundled) {
    assertThat(bundled.load().name()).isEqualTo(bundled.title());
  }
}
