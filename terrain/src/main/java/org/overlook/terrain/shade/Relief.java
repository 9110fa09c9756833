package org.overlook.terrain.shade;

import java.util.List;
import org.overlook.terrain.grid.HeightGrid;
import org.overlook.terrain.grid.Terrain;

/**
 * A terrain prepared for painting. It bakes any window of the terrain into pixels through a list of
 * layers, on any thread.
 */
public final class Relief {
  /** Light and shadow are worked out on at most this many cells. */
  private static final long LIGHT_CELLS = 2_000_000;

  private final Terrain terrain;
  private final HeightPyramid heights;
  private final int lightHalvings;
  private final double emphasis;
  private final HeightPyramid skyView;

  public Relief(Terrain terrain) {
    this.terrain = terrain;
    this.heights = new HeightPyramid(terrain.heights(), 1);
    this.lightHalvings = heights.halvingsWithin(LIGHT_CELLS);
    this.emphasis = Math.max(1, Math.min(5, 0.26 / meanSlope()));
    this.skyView =
        new HeightPyramid(
            Horizons.skyView(lightGrid(), lightCellXMetres(), lightCellYMetres(), emphasis),
            lightFactor());
  }

  public Terrain terrain() {
    return terrain;
  }

  /**
   * Paints the layers in order, and returns opaque 0xAARRGGBB pixels, row by row. Voids get the
   * colour of the ground beside them.
   */
  public int[] bake(PixelWindow window, List<ShadeLayer> layers) {
    ShadePatch patch = new ShadePatch(window, heights.sample(window.grown()), terrain.placement());
    layers.forEach(layer -> layer.paint(patch));
    return patch.argb();
  }

  /**
   * The factor by which the lighting exaggerates slopes, so that the shape of gentle country still
   * shows.
   */
  double emphasis() {
    return emphasis;
  }

  HeightPyramid skyView() {
    return skyView;
  }

  HeightGrid lightGrid() {
    return heights.level(lightHalvings);
  }

  int lightFactor() {
    return 1 << lightHalvings;
  }

  double lightCellXMetres() {
    return terrain.placement().cellXMetres() * lightFactor();
  }

  double lightCellYMetres() {
    return terrain.placement().cellYMetres() * lightFactor();
  }

  /**
   * The mean slope of the ground that is not exactly level, so that a sea does not lower its
   * island's.
   */
  private double meanSlope() {
    HeightGrid grid = lightGrid();
    double sum = 1e-9;
    int count = 1;
    for (int row = 0; row < grid.rows(); row += 3) {
      for (int column = 0; column < grid.columns(); column += 3) {
        double across = (grid.at(column + 1, row) - grid.at(column, row)) / lightCellXMetres();
        double down = (grid.at(column, row + 1) - grid.at(column, row)) / lightCellYMetres();
        double slope = Math.sqrt(across * across + down * down);
        if (slope > 0) {
          sum += slope;
          count++;
        }
      }
    }
    return sum / count;
  }
}
