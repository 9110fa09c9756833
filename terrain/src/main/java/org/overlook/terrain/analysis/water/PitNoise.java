package org.overlook.terrain.analysis.water;

import java.util.stream.DoubleStream;
import org.overlook.terrain.grid.HeightGrid;
import org.overlook.terrain.grid.Terrain;

/**
 * How deep a pit can be on one terrain and still be noise in its grid. Tree tops, rounding and
 * gorges narrower than a cell all leave false pits along rivers.
 *
 * @param metres the depth allowed for a broad pit on open ground
 */
record PitNoise(double metres, double cellMetres) {
  /** Fitted to SRTM, DTED and USGS grids of 10 to 230 m: see docs/results/accuracy.md. */
  private static final double PER_ROUGHNESS = 20;

  private static final double LEAST_PER_ROOT_OF_CELL = 2;
  private static final double MOST_PER_ROOT_OF_CELL = 5;

  private static final int SAMPLES_ACROSS = 200;

  static PitNoise of(Terrain terrain) {
    double cell = Math.sqrt(terrain.placement().cellXMetres() * terrain.placement().cellYMetres());
    double least = LEAST_PER_ROOT_OF_CELL * Math.sqrt(cell);
    double most = MOST_PER_ROOT_OF_CELL * Math.sqrt(cell);
    return new PitNoise(
        Math.max(least, Math.min(most, PER_ROUGHNESS * roughnessMetres(terrain.heights()))), cell);
  }

  /**
   * The depth beyond which a pit is real.
   *
   * @param wallMetres how far the ground rises in one cell beside the pit's outlet. A grid that
   *     misses the floor of a gorge by half a cell dams it by half of that.
   * @param narrow whether the pit or its dam is so few cells wide that one bad cell could make it
   */
  double allowanceMetres(double wallMetres, boolean narrow) {
    return (metres + Math.min(cellMetres, wallMetres / 2)) * (narrow ? 2 : 1);
  }

  double greatestAllowanceMetres() {
    return allowanceMetres(Double.POSITIVE_INFINITY, true);
  }

  /** The median distance of a cell from the mean of the four beside it, leaving out the sea. */
  private static double roughnessMetres(HeightGrid grid) {
    int stride = Math.max(1, Math.max(grid.columns(), grid.rows()) / SAMPLES_ACROSS);
    DoubleStream.Builder bumps = DoubleStream.builder();
    for (int row = 0; row < grid.rows(); row += stride) {
      for (int column = 0; column < grid.columns(); column += stride) {
        double around =
            grid.at(column - 1, row)
                + grid.at(column + 1, row)
                + grid.at(column, row - 1)
                + grid.at(column, row + 1);
        if (around != 0) {
          bumps.add(Math.abs(grid.inside(column, row) - around / 4));
        }
      }
    }
    double[] sorted = bumps.build().filter(Double::isFinite).sorted().toArray();
    return sorted.length == 0 ? 0 : sorted[sorted.length / 2];
  }
}
