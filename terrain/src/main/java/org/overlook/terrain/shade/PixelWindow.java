package org.overlook.terrain.shade;

import org.overlook.terrain.grid.HeightGrid;

/**
 * The ground that a picture covers: the position on the grid of its first pixel's centre, and the
 * columns and rows from one pixel to the next.
 */
public record PixelWindow(
    double firstColumn, double firstRow, double columnStep, double rowStep, int width, int height) {

  /** A whole grid, out to the edges of its cells. */
  public static PixelWindow whole(HeightGrid grid, int width, int height) {
    double across = (double) grid.columns() / width;
    double down = (double) grid.rows() / height;
    return new PixelWindow((across - 1) / 2, (down - 1) / 2, across, down, width, height);
  }

  public double column(double x) {
    return firstColumn + x * columnStep;
  }

  public double row(double y) {
    return firstRow + y * rowStep;
  }

  /** The same with one more pixel all round. */
  PixelWindow grown() {
    return new PixelWindow(column(-1), row(-1), columnStep, rowStep, width + 2, height + 2);
  }

  /** The same ground on a grid whose cells are {@code factor} times as large. */
  PixelWindow onCoarserGrid(int factor) {
    return new PixelWindow(
        (firstColumn + 0.5) / factor - 0.5,
        (firstRow + 0.5) / factor - 0.5,
        columnStep / factor,
        rowStep / factor,
        width,
        height);
  }
}
