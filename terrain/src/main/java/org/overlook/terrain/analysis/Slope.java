package org.overlook.terrain.analysis;

import java.util.Optional;
import java.util.OptionalDouble;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.grid.GridPoint;
import org.overlook.terrain.grid.HeightGrid;
import org.overlook.terrain.grid.Terrain;

/**
 * The steepness and direction of the ground at one cell.
 *
 * @param aspectDegrees the way that it faces, clockwise from true north; empty on level ground
 */
public record Slope(double degrees, OptionalDouble aspectDegrees) {

  /**
   * The slope of the cell that holds a point, by Horn's method over its eight neighbours. Empty in
   * a void or off the grid.
   */
  public static Optional<Slope> at(Terrain terrain, MapPoint point) {
    GridPoint at = terrain.placement().toGrid(point);
    if (Double.isNaN(terrain.heights().interpolate(at.column(), at.row()))) {
      return Optional.empty();
    }
    int column = (int) Math.round(at.column());
    int row = (int) Math.round(at.row());
    double perColumn = rise(terrain.heights(), column, row, 1, 0);
    double perRow = rise(terrain.heights(), column, row, 0, 1);
    if (perColumn == 0 && perRow == 0) {
      return Optional.of(new Slope(0, OptionalDouble.empty()));
    }
    // Cells are measured here, not at the centre: on a geographic grid they narrow to the pole.
    CellShape shape = CellShape.at(terrain.placement(), column, row);
    double eastward = shape.eastward(perColumn, perRow);
    double northward = shape.northward(perColumn, perRow);
    double aspect =
        Math.toDegrees(Math.atan2(-eastward, -northward)) + terrain.convergenceDegrees(point);
    return Optional.of(
        new Slope(
            Math.toDegrees(Math.atan(Math.hypot(eastward, northward))),
            OptionalDouble.of((aspect + 720) % 360)));
  }

  /**
   * The rise in metres per cell along one axis, from three lines of cells weighted 1, 2, 1. A line
   * that meets a void or the edge uses a one-sided difference, so a plane is still exact there.
   */
  static double rise(HeightGrid grid, int column, int row, int across, int down) {
    double sum = 0;
    double weights = 0;
    for (int side = -1; side <= 1; side++) {
      int c = column + side * down;
      int r = row + side * across;
      double before = grid.at(c - across, r - down);
      double after = grid.at(c + across, r + down);
      double rise = (after - before) / 2;
      if (Double.isNaN(rise)) {
        rise = Double.isNaN(after) ? grid.at(c, r) - before : after - grid.at(c, r);
      }
      if (!Double.isNaN(rise)) {
        int weight = side == 0 ? 2 : 1;
        sum += weight * rise;
        weights += weight;
      }
    }
    return weights == 0 ? 0 : sum / weights;
  }
}
