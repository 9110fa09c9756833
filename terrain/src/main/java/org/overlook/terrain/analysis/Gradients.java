package org.overlook.terrain.analysis;

import java.util.Arrays;
import org.overlook.terrain.grid.HeightGrid;
import org.overlook.terrain.grid.Terrain;

/**
 * Computes the ground's rise per metre east and per metre north, a row at a time, by the same
 * method as {@link Slope}.
 */
public final class Gradients {
  private final HeightGrid grid;
  private final CellShapes shapes;
  private final float[] above;
  private final float[] level;
  private final float[] below;

  /** The gradients of the row last read; NaN in a void. */
  final float[] east;

  final float[] north;

  public Gradients(Terrain terrain) {
    this.grid = terrain.heights();
    this.shapes = new CellShapes(terrain);
    this.above = new float[grid.columns()];
    this.level = new float[grid.columns()];
    this.below = new float[grid.columns()];
    this.east = new float[grid.columns()];
    this.north = new float[grid.columns()];
  }

  public void read(int row) {
    int columns = grid.columns();
    grid.copyRow(row, level);
    if (row > 0 && row < grid.rows() - 1) {
      grid.copyRow(row - 1, above);
      grid.copyRow(row + 1, below);
    } else {
      Arrays.fill(above, Float.NaN);
    }
    for (int from = 0; from < columns; from += shapes.blockSide()) {
      readBlock(row, from, Math.min(from + shapes.blockSide(), columns));
    }
  }

  /** How many times larger a cell of the row last read is on the ground than on the map. */
  public double stretch(int column) {
    return Math.sqrt(1 + east[column] * east[column] + north[column] * north[column]);
  }

  private void readBlock(int row, int from, int to) {
    CellShape shape = shapes.at(from, row);
    float eastByColumn = (float) shape.eastward(1, 0);
    float eastByRow = (float) shape.eastward(0, 1);
    float northByColumn = (float) shape.northward(1, 0);
    float northByRow = (float) shape.northward(0, 1);
    for (int c = from; c < to; c++) {
      float perColumn = Float.NaN;
      float perRow = Float.NaN;
      if (!Float.isNaN(level[c])) {
        if (c > 0 && c < level.length - 1) {
          float falling = below[c + 1] - above[c - 1];
          float rising = above[c + 1] - below[c - 1];
          perColumn = (falling + rising + 2 * (level[c + 1] - level[c - 1])) * 0.125f;
          perRow = (falling - rising + 2 * (below[c] - above[c])) * 0.125f;
        }
        if (Float.isNaN(perColumn + perRow)) {
          perColumn = (float) Slope.rise(grid, c, row, 1, 0);
          perRow = (float) Slope.rise(grid, c, row, 0, 1);
        }
      }
      east[c] = perColumn * eastByColumn + perRow * eastByRow;
      north[c] = perColumn * northByColumn + perRow * northByRow;
    }
  }
}
