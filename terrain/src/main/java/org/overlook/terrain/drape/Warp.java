package org.overlook.terrain.drape;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.function.UnaryOperator;
import org.overlook.terrain.format.raster.CellWindow;
import org.overlook.terrain.grid.GridPoint;
import org.overlook.terrain.grid.HeightGrid;

/**
 * Where a terrain's cells fall in a picture, in pixels from its corner. Projecting is slow, so it
 * is done at the nodes of a coarse lattice, and is bilinear between them: on a one-degree tile,
 * that is within a metre.
 */
final class Warp {
  private static final int SPANS = 32;
  private static final int NODES = SPANS + 1;
  private static final int TRIALS = 128;

  private final int columns;
  private final int rows;
  private final double[] xs = new double[NODES * NODES];
  private final double[] ys = new double[NODES * NODES];

  /**
   * {@code exact} converts a position on the grid to one in the picture. In both, whole numbers are
   * the centres of cells or pixels.
   */
  Warp(HeightGrid grid, UnaryOperator<GridPoint> exact) {
    columns = grid.columns();
    rows = grid.rows();
    for (int node = 0; node < xs.length; node++) {
      int j = node / NODES;
      GridPoint pixel =
          exact.apply(
              new GridPoint(
                  (double) columns * (node % NODES) / SPANS - 0.5,
                  (double) rows * j / SPANS - 0.5));
      xs[node] = pixel.column() + 0.5;
      ys[node] = pixel.row() + 0.5;
    }
  }

  double x(double column, double row) {
    return between(xs, column, row);
  }

  double y(double column, double row) {
    return between(ys, column, row);
  }

  /** The pixels that the terrain needs of a picture, with a margin for filtering. May be empty. */
  CellWindow footprint(CellWindow picture) {
    DoubleSummaryStatistics x = Arrays.stream(xs).summaryStatistics();
    DoubleSummaryStatistics y = Arrays.stream(ys).summaryStatistics();
    return picture.intersection(
        new CellWindow(
            (int) (x.getMin() - 2),
            (int) (y.getMin() - 2),
            (int) (x.getMax() + 3),
            (int) (y.getMax() + 3)));
  }

  /** The share of the terrain that lies in a picture, from 0 to 1. */
  double shareIn(CellWindow picture) {
    int inside = 0;
    for (int j = 0; j < TRIALS; j++) {
      for (int i = 0; i < TRIALS; i++) {
        double column = columns * (i + 0.5) / TRIALS - 0.5;
        double row = rows * (j + 0.5) / TRIALS - 0.5;
        double x = x(column, row);
        double y = y(column, row);
        if (x >= 0 && x < picture.right() && y >= 0 && y < picture.bottom()) {
          inside++;
        }
      }
    }
    return (double) inside / (TRIALS * TRIALS);
  }

  private double between(double[] nodes, double column, double row) {
    double u = (column + 0.5) * SPANS / columns;
    double v = (row + 0.5) * SPANS / rows;
    int i = Math.max(0, Math.min(SPANS - 1, (int) u));
    int j = Math.max(0, Math.min(SPANS - 1, (int) v));
    int at = j * NODES + i;
    double upper = nodes[at] + (u - i) * (nodes[at + 1] - nodes[at]);
    double lower = nodes[at + NODES] + (u - i) * (nodes[at + NODES + 1] - nodes[at + NODES]);
    return upper + (v - j) * (lower - upper);
  }
}
