package org.overlook.terrain.analysis;

import java.util.function.DoubleConsumer;
import org.overlook.terrain.grid.HeightGrid;
import org.overlook.terrain.grid.Terrain;

/** How squarely the sun meets every cell. Nothing casts a shadow. */
public final class Hillshade {
  private final HeightGrid grid;
  private final byte[] shades;

  private Hillshade(HeightGrid grid, byte[] shades) {
    this.grid = grid;
    this.shades = shades;
  }

  /** The azimuth is clockwise from north at the terrain's centre. */
  public static Hillshade of(
      Terrain terrain, double azimuthDegrees, double altitudeDegrees, DoubleConsumer progress) {
    double level = StrictMath.cos(Math.toRadians(altitudeDegrees));
    float sunEast = (float) (level * StrictMath.sin(Math.toRadians(azimuthDegrees)));
    float sunNorth = (float) (level * StrictMath.cos(Math.toRadians(azimuthDegrees)));
    float sunUp = (float) StrictMath.sin(Math.toRadians(altitudeDegrees));
    HeightGrid grid = terrain.heights();
    var gradients = new Gradients(terrain);
    byte[] shades = new byte[grid.columns() * grid.rows()];
    float[] line = new float[grid.columns()];
    for (int row = 0; row < grid.rows(); row++) {
      gradients.read(row);
      light(gradients.east, gradients.north, sunEast, sunNorth, sunUp, line);
      store(line, shades, row * line.length);
      RowProgress.report(progress, row, grid.rows());
    }
    return new Hillshade(grid, shades);
  }

  /** From 1, facing away from the sun, to 255, facing it; 0 in a void or off the grid. */
  public int at(int column, int row) {
    return grid.covers(column, row) ? Byte.toUnsignedInt(shades[row * grid.columns() + column]) : 0;
  }

  public long voidCells() {
    return shades.length - grid.summary().validCells();
  }

  private static void light(
      float[] east, float[] north, float sunEast, float sunNorth, float sunUp, float[] line) {
    for (int c = 0; c < line.length; c++) {
      float cosine =
          (sunUp - east[c] * sunEast - north[c] * sunNorth)
              / (float) Math.sqrt(1 + east[c] * east[c] + north[c] * north[c]);
      line[c] = 1.5f + 127 * (cosine + Math.abs(cosine));
    }
  }

  private static void store(float[] line, byte[] shades, int start) {
    for (int c = 0; c < line.length; c++) {
      shades[start + c] = (byte) (int) line[c];
    }
  }
}
