package org.overlook.core.field.map;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.overlook.core.world.landscape.Landscape;
import org.overlook.core.world.landscape.PaintLayers;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.grid.HeightGrid;
import org.overlook.terrain.grid.Placement;
import org.overlook.terrain.grid.Terrain;
import org.overlook.terrain.shade.ContourLayer;
import org.overlook.terrain.shade.UniformTint;

/**
 * The map of a cone 1,000 m high, whose contours are circles: one 100 m lower for each 200 m out.
 */
class MapImageTest {
  private final Terrain cone = cone();
  private final MapExtent mapExtent = new MapExtent(new MapPoint(0, 0), 5, 801, 801);

  @Test
  void paintedContoursLieOnTheirLevels() {
    Landscape inked =
        Landscape.of(cone)
            .withPaintLayers(
                new PaintLayers(
                    List.of(),
                    List.of(),
                    List.of(new UniformTint(0xffffff, 1), new ContourLayer(100))));
    MapImage mapImage = MapImage.of(inked, mapExtent);

    for (int out = 20; out < 380; out++) {
      int blue = mapImage.pixels().get(400 * mapImage.width() + 400 + out) & 255;
      if (out % 40 == 0) {
        assertThat(blue).as("on a level, %d pixels out", out).isLessThan(200);
      } else if (Math.abs(Math.IEEEremainder(out, 40)) > 2) {
        assertThat(blue).as("between levels, %d pixels out", out).isEqualTo(255);
      }
    }
  }

  @Test
  void labelsStandOnIndexContoursAndLieAlongThem() {
    List<ContourLabel> labels = ContourLabel.across(cone, mapExtent, 50);

    assertThat(labels)
        .hasSizeGreaterThan(5)
        .allSatisfy(
            label -> {
              assertThat(label.metres()).isIn(250.0, 500.0, 750.0);
              assertThat(label.at().distanceTo(new MapPoint(0, 0)))
                  .isCloseTo(2 * (1000 - label.metres()), within(3.0));
              double bearing = Math.toDegrees(Math.atan2(label.at().east(), label.at().north()));
              assertThat(Math.IEEEremainder(label.tiltDegrees() - bearing, 180))
                  .isCloseTo(0, within(2.0));
            });
  }

  @Test
  void zoomingKeepsThePointUnderTheMouseAndStopsAtTheWholeTerrain() {
    assertThat(
            mapExtent.zoomed(600, 100, 0.25).toMap(600, 100).distanceTo(mapExtent.toMap(600, 100)))
        .isLessThan(1e-9);
    assertThat(
            mapExtent
                .dragged(500, 0)
                .zoomed(0, 0, 50)
                .within(cone)
                .centre()
                .distanceTo(new MapPoint(0, 0)))
        .isLessThan(1e-6);
  }

  private static Terrain cone() {
    float[] heights = new float[201 * 201];
    for (int i = 0; i < heights.length; i++) {
      heights[i] = (float) Math.max(10, 1000 - 10 * Math.hypot(i % 201 - 100, i / 201 - 100));
    }
    return new Terrain(
        "Cone",
        new HeightGrid(201, 201, heights),
        Placement.even(201, 201, 20, 20),
        Optional.empty());
  }
}
