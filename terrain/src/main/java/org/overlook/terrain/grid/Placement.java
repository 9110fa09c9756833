package org.overlook.terrain.grid;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.overlook.terrain.geo.MapPoint;

/**
 * Where a grid's cells lie in the local frame.
 *
 * <p>Whatever the file's projection and datum, the answer is smooth, so a bicubic through 4 x 4
 * anchors holds it to millimetres across a one-degree tile. The anchors are all that a station
 * needs to place a terrain: it takes no projection library, and every station gets the same result.
 */
public final class Placement {
  /** How many anchors there are, spread evenly from edge to edge, row by row. */
  public static final int ANCHORS = 16;

  private static final int MOST_REFINEMENTS = 30;
  private static final double CLOSE_ENOUGH_CELLS = 1e-6;

  private final int columns;
  private final int rows;
  private final List<MapPoint> anchors;
  private final double[] easts;
  private final double[] norths;
  private final MapPoint columnStep;
  private final MapPoint rowStep;

  public Placement(int columns, int rows, List<MapPoint> anchors) {
    if (anchors.size() != ANCHORS) {
      throw new IllegalArgumentException("A placement has 16 anchors, not " + anchors.size());
    }
    this.columns = columns;
    this.rows = rows;
    this.anchors = List.copyOf(anchors);
    this.easts = anchors.stream().mapToDouble(MapPoint::east).toArray();
    this.norths = anchors.stream().mapToDouble(MapPoint::north).toArray();
    this.columnStep = stepAtCentre(0.5, 0);
    this.rowStep = stepAtCentre(0, 0.5);
    if (!(determinant() < 0) || Double.isInfinite(determinant())) {
      throw new IllegalArgumentException("The anchors fold the grid flat or mirror it");
    }
  }

  /** Samples an exact, and perhaps slow, projection at the anchors. */
  public static Placement sampling(int columns, int rows, Function<GridPoint, MapPoint> exact) {
    List<MapPoint> anchors = new ArrayList<>();
    for (int j = 0; j < 4; j++) {
      for (int i = 0; i < 4; i++) {
        anchors.add(exact.apply(new GridPoint(columns * i / 3.0 - 0.5, rows * j / 3.0 - 0.5)));
      }
    }
    return new Placement(columns, rows, anchors);
  }

  /** A placement of evenly spaced cells with north at the top, centred on the origin. */
  public static Placement even(int columns, int rows, double cellXMetres, double cellYMetres) {
    return sampling(
        columns,
        rows,
        at ->
            new MapPoint(
                (at.column() - (columns - 1) / 2.0) * cellXMetres,
                ((rows - 1) / 2.0 - at.row()) * cellYMetres));
  }

  public List<MapPoint> anchors() {
    return anchors;
  }

  /** The ground distance from one column to the next, at the centre. */
  public double cellXMetres() {
    return Math.hypot(columnStep.east(), columnStep.north());
  }

  /** The ground distance from one row to the next, at the centre. */
  public double cellYMetres() {
    return Math.hypot(rowStep.east(), rowStep.north());
  }

  public MapPoint toMap(double column, double row) {
    double u = 3 * (column + 0.5) / columns;
    double v = 3 * (row + 0.5) / rows;
    return new MapPoint(bicubic(easts, u, v), bicubic(norths, u, v));
  }

  /** The inverse of {@link #toMap}. Far off the grid it is rough, but still off the grid. */
  public GridPoint toGrid(MapPoint point) {
    double column = (columns - 1) / 2.0;
    double row = (rows - 1) / 2.0;
    double determinant = determinant();
    for (int i = 0; i < MOST_REFINEMENTS; i++) {
      MapPoint guess = toMap(column, row);
      double east = point.east() - guess.east();
      double north = point.north() - guess.north();
      double across = (east * rowStep.north() - north * rowStep.east()) / determinant;
      double down = (north * columnStep.east() - east * columnStep.north()) / determinant;
      column += across;
      row += down;
      boolean farOff = Math.abs(column) > 3.0 * columns || Math.abs(row) > 3.0 * rows;
      if (farOff || Math.abs(across) + Math.abs(down) < CLOSE_ENOUGH_CELLS) {
        break;
      }
    }
    return new GridPoint(column, row);
  }

  private double determinant() {
    return columnStep.east() * rowStep.north() - columnStep.north() * rowStep.east();
  }

  private MapPoint stepAtCentre(double halfAcross, double halfDown) {
    double column = (columns - 1) / 2.0;
    double row = (rows - 1) / 2.0;
    MapPoint from = toMap(column - halfAcross, row - halfDown);
    MapPoint to = toMap(column + halfAcross, row + halfDown);
    return new MapPoint(to.east() - from.east(), to.north() - from.north());
  }

  private static double bicubic(double[] at, double u, double v) {
    return cubic(
        cubic(at[0], at[1], at[2], at[3], u),
        cubic(at[4], at[5], at[6], at[7], u),
        cubic(at[8], at[9], at[10], at[11], u),
        cubic(at[12], at[13], at[14], at[15], u),
        v);
  }

  /** Newton's form of the cubic through a, b, c and d at t = 0, 1, 2 and 3. */
  private static double cubic(double a, double b, double c, double d, double t) {
    double second = (c - 2 * b + a) * 0.5;
    double third = (d - 3 * c + 3 * b - a) * (1.0 / 6);
    return a + t * (b - a + (t - 1) * (second + (t - 2) * third));
  }
}
