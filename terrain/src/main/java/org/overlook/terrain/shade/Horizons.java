package org.overlook.terrain.shade;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.overlook.terrain.grid.HeightGrid;

/**
 * Computes what the surrounding ground hides from each cell: part of the sky, and perhaps the sun.
 */
final class Horizons {
  private static final int[] ACROSS = {1, 1, 0, -1, -1, -1, 0, 1};
  private static final int[] DOWN = {0, 1, 1, 1, 0, -1, -1, -1};
  private static final int[] LOOK_CELLS = {1, 3, 8, 22, 60};

  private Horizons() {}

  /** The share of the sky that each cell sees, from 0 to 1, by its horizon in eight directions. */
  static HeightGrid skyView(HeightGrid grid, double cellX, double cellY, double emphasis) {
    int columns = grid.columns();
    float[] shares = new float[columns * grid.rows()];
    IntStream.range(0, grid.rows())
        .parallel()
        .forEach(
            row -> {
              for (int direction = 0; direction < ACROSS.length; direction++) {
                float perCell =
                    (float)
                        (emphasis / Math.hypot(ACROSS[direction] * cellX, DOWN[direction] * cellY));
                for (int column = 0; column < columns; column++) {
                  float rise = steepestRise(grid, column, row, direction) * perCell;
                  shares[row * columns + column] +=
                      (1 - rise / (float) Math.sqrt(1 + rise * rise)) / 8;
                }
              }
            });
    return new HeightGrid(columns, grid.rows(), shares);
  }

  private static float steepestRise(HeightGrid grid, int column, int row, int direction) {
    float here = grid.at(column, row);
    float steepest = Float.isNaN(here) ? here : 0;
    for (int cells : LOOK_CELLS) {
      float rise =
          (grid.at(column + cells * ACROSS[direction], row + cells * DOWN[direction]) - here)
              / cells;
      steepest = rise > steepest ? rise : steepest;
    }
    return steepest;
  }

  /**
   * How far each cell is below the top of the shadow that reaches it, in metres; negative in the
   * sun. One sweep away from the sun carries that top along, sinking as the rays do.
   *
   * @param across with {@code down}, the direction of the sun on the grid, in cells per metre
   *     travelled
   * @param sinkPerMetre the tangent of the sun's elevation
   */
  static HeightGrid shadowDepth(HeightGrid grid, double across, double down, double sinkPerMetre) {
    boolean byColumns = Math.abs(across) >= Math.abs(down);
    double along = byColumns ? across : down;
    int lines = byColumns ? grid.columns() : grid.rows();
    int length = byColumns ? grid.rows() : grid.columns();
    double drift = (byColumns ? down : across) / Math.abs(along);
    float sink = (float) (sinkPerMetre / Math.abs(along));
    float floor = (float) grid.summary().minMetres();
    float[] depths = new float[grid.columns() * grid.rows()];
    float[] tops = new float[length];
    float[] next = new float[length];
    Arrays.fill(tops, floor);
    for (int step = 0; step < lines; step++) {
      int line = along > 0 ? lines - 1 - step : step;
      for (int i = 0; i < length; i++) {
        float beside = tops[Math.max(0, Math.min(length - 1, drift > 0 ? i + 1 : i - 1))];
        float top = tops[i] + (float) Math.abs(drift) * (beside - tops[i]) - sink;
        int column = byColumns ? line : i;
        int row = byColumns ? i : line;
        float height = grid.at(column, row);
        depths[row * grid.columns() + column] = Math.max(top - height, -2 * sink);
        next[i] = height > top ? height : top;
      }
      System.arraycopy(next, 0, tops, 0, length);
    }
    return new HeightGrid(grid.columns(), grid.rows(), depths);
  }
}
