package org.overlook.terrain.analysis;

import java.util.function.DoubleConsumer;
import org.overlook.terrain.grid.HeightGrid;
import org.overlook.terrain.grid.Terrain;

/** The slope of every cell, as {@link Slope} gives it for one. */
public final class SlopeGrid {
  private final HeightGrid grid;
  private final float[] degrees;

  private SlopeGrid(HeightGrid grid, float[] degrees) {
    this.grid = grid;
    this.degrees = degrees;
  }

  public static SlopeGrid of(Terrain terrain, DoubleConsumer progress) {
    HeightGrid grid = terrain.heights();
    int columns = grid.columns();
    var gradients = new Gradients(terrain);
    float[] degrees = new float[columns * grid.rows()];
    float[] line = new float[columns];
    for (int row = 0; row < grid.rows(); row++) {
      gradients.read(row);
      toDegrees(gradients.east, gradients.north, line);
      System.arraycopy(line, 0, degrees, row * columns, columns);
      RowProgress.report(progress, row, grid.rows());
    }
    return new SlopeGrid(grid, degrees);
  }

  /** NaN in a void or off the grid. */
  public float degreesAt(int column, int row) {
    return grid.covers(column, row) ? degrees[row * grid.columns() + column] : Float.NaN;
  }

  /**
   * Converts gradients to degrees, with an arc tangent that is a polynomial in the tangent of half
   * the angle. It is good to 0.002 degree, and has no branch, so the JIT compiler can vectorise it.
   */
  private static void toDegrees(float[] east, float[] north, float[] degrees) {
    for (int c = 0; c < degrees.length; c++) {
      float squared = east[c] * east[c] + north[c] * north[c];
      degrees[c] = (float) Math.sqrt(squared) / (1 + (float) Math.sqrt(1 + squared));
    }
    for (int c = 0; c < degrees.length; c++) {
      float t = degrees[c];
      float s = t * t;
      degrees[c] =
          114.59156f
              * t
              * (0.999866f
                  + s * (-0.3302995f + s * (0.180141f + s * (-0.085133f + s * 0.0208351f))));
    }
  }
}
