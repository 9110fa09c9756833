package org.overlook.terrain.analysis;

import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.grid.Placement;

/** A cell on the ground: the metres east and north to the next column, and to the next row. */
public record CellShape(double acrossEast, double acrossNorth, double downEast, double downNorth) {
  public static CellShape at(Placement placement, double column, double row) {
    MapPoint left = placement.toMap(column - 0.5, row);
    MapPoint right = placement.toMap(column + 0.5, row);
    MapPoint top = placement.toMap(column, row - 0.5);
    MapPoint bottom = placement.toMap(column, row + 0.5);
    return new CellShape(
        right.east() - left.east(),
        right.north() - left.north(),
        bottom.east() - top.east(),
        bottom.north() - top.north());
  }

  public double squareMetres() {
    return acrossNorth * downEast - acrossEast * downNorth;
  }

  /** The square of the distance to a cell so many columns and rows away. */
  public double distanceSquared(double columns, double rows) {
    double east = columns * acrossEast + rows * downEast;
    double north = columns * acrossNorth + rows * downNorth;
    return east * east + north * north;
  }

  /** Converts a rise per column and a rise per row into the rise per metre eastward. */
  double eastward(double perColumn, double perRow) {
    return (perRow * acrossNorth - perColumn * downNorth) / squareMetres();
  }

  double northward(double perColumn, double perRow) {
    return (perColumn * downEast - perRow * acrossEast) / squareMetres();
  }
}
