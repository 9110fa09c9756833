package org.overlook.terrain.format.raster;

import org.overlook.terrain.format.crs.Coordinates;
import org.overlook.terrain.grid.GridPoint;

/**
 * Where cells lie in a file's own coordinates: the centre of the first cell, and the steps to the
 * next column and the next row.
 */
public record Lattice(
    double x, double y, double xPerColumn, double yPerColumn, double xPerRow, double yPerRow) {

  /** Rows run along x, from the greatest y down. */
  public static Lattice northUp(double firstX, double firstY, double cellX, double cellY) {
    return new Lattice(firstX, firstY, cellX, 0, 0, -cellY);
  }

  public Coordinates at(double column, double row) {
    return new Coordinates(
        x + column * xPerColumn + row * xPerRow, y + column * yPerColumn + row * yPerRow);
  }

  public GridPoint cellOf(Coordinates point) {
    double dx = point.x() - x;
    double dy = point.y() - y;
    return new GridPoint(
        (dx * yPerRow - dy * xPerRow) / determinant(),
        (dy * xPerColumn - dx * yPerColumn) / determinant());
  }

  public double cellX() {
    return Math.hypot(xPerColumn, yPerColumn);
  }

  public double cellY() {
    return Math.hypot(xPerRow, yPerRow);
  }

  /** Whether cells have a size and a position. */
  public boolean isSound() {
    return Double.isFinite(x + y + determinant()) && determinant() != 0;
  }

  /** Whether the rows, drawn from the top down, would show the map's mirror image. */
  public boolean isMirrored() {
    return determinant() > 0;
  }

  /** The same cells with the order of the rows reversed, for a grid of this many rows. */
  public Lattice withRowsReversed(int rows) {
    Coordinates first = at(0, rows - 1);
    return new Lattice(first.x(), first.y(), xPerColumn, yPerColumn, -xPerRow, -yPerRow);
  }

  /** The same steps, from another first cell. */
  public Lattice startingAt(double column, double row) {
    Coordinates first = at(column, row);
    return new Lattice(first.x(), first.y(), xPerColumn, yPerColumn, xPerRow, yPerRow);
  }

  private double determinant() {
    return xPerColumn * yPerRow - yPerColumn * xPerRow;
  }
}
