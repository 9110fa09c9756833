package org.overlook.terrain.grid;

/** Heights in metres above sea level, row by row from the top of the map. A void is NaN. */
public final class HeightGrid {
  private final int columns;
  private final int rows;
  private final float[] metres;
  private final Summary summary;

  /** Statistics of the cells that are not voids. */
  public record Summary(long validCells, double minMetres, double maxMetres, double meanMetres) {}

  /** Wraps the array without copying it, so the caller must not change it afterwards. */
  public HeightGrid(int columns, int rows, float[] metres) {
    if (columns < 1 || rows < 1 || (long) columns * rows != metres.length) {
      throw new IllegalArgumentException(
          columns + " x " + rows + " cells do not fit " + metres.length + " heights");
    }
    this.columns = columns;
    this.rows = rows;
    this.metres = metres;
    var heightAccumulator = new HeightAccumulator();
    heightAccumulator.add(metres);
    this.summary = heightAccumulator.summary();
  }

  public int columns() {
    return columns;
  }

  public int rows() {
    return rows;
  }

  public Summary summary() {
    return summary;
  }

  /** As {@link #at}, and quicker, for a cell that is known to be on the grid. */
  public float inside(int column, int row) {
    return metres[row * columns + column];
  }

  /** The height of a cell; NaN in a void or off the grid. */
  public float at(int column, int row) {
    boolean inside = column >= 0 && column < columns && row >= 0 && row < rows;
    return inside ? metres[row * columns + column] : Float.NaN;
  }

  /** Whether a position lies in one of the cells, be it a void or not. */
  public boolean covers(double column, double row) {
    return column >= -0.5 && column < columns - 0.5 && row >= -0.5 && row < rows - 0.5;
  }

  /** Copies a row of heights to the start of an array. */
  public void copyRow(int row, float[] into) {
    System.arraycopy(metres, row * columns, into, 0, columns);
  }

  float[] copyOfMetres() {
    return metres.clone();
  }

  /**
   * The height between cell centres, bilinear over the neighbours that have one. NaN if the cell
   * that holds the point is a void or off the grid.
   */
  public double interpolate(double column, double row) {
    if (!covers(column, row) || Float.isNaN(at((int) (column + 0.5), (int) (row + 0.5)))) {
      return Double.NaN;
    }
    int left = (int) Math.floor(column);
    int top = (int) Math.floor(row);
    double sum = 0;
    double weights = 0;
    for (int r = top; r <= top + 1; r++) {
      for (int c = left; c <= left + 1; c++) {
        float height = at(c, r);
        if (!Float.isNaN(height)) {
          double weight = (1 - Math.abs(column - c)) * (1 - Math.abs(row - r));
          sum += weight * height;
          weights += weight;
        }
      }
    }
    return sum / weights;
  }
}
