package org.overlook.terrain.analysis;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import org.overlook.terrain.grid.Terrain;

/**
 * Computes a viewshed, outward from the eye, a row at a time. Each cell's horizon is interpolated
 * from those of the two cells that its line of sight passes between, one step nearer the eye.
 *
 * <p>A horizon is stored as a rise above the eye per step outward, which is constant along a line
 * of sight.
 */
final class SightLines {
  /** The Earth's air bends light, which cancels a seventh of the drop due to curvature. */
  private static final double UNREFRACTED_SHARE = 0.85714;

  /** A horizon that hides nothing. It is finite, so that it can be interpolated. */
  private static final double OPEN = -1e9;

  /**
   * A tolerance, so that ground which the line of sight just grazes counts as seen despite
   * rounding.
   */
  private static final double GRAZING = 1e-9;

  private final Terrain terrain;
  private final Cell eye;
  private final double eyeMetres;

  /** The drop due to curvature at 1 m from the eye. It grows with the square of the distance. */
  private final double curvatureDrop;

  private final int columns;
  private final CellShapes shapes;
  private final float[] heights;
  private final double[] reciprocals;

  /**
   * For each column: its offset in columns east of the eye, and its height above the eye in the
   * current row.
   */
  private final double[] easts;

  private final double[] rises;

  private final long[] seen;
  private final long[] voids;

  SightLines(Terrain terrain, Cell eye, double eyeMetres) {
    this.terrain = terrain;
    this.eye = eye;
    this.eyeMetres = eyeMetres;
    this.curvatureDrop =
        (terrain.body().isEarth() ? UNREFRACTED_SHARE : 1) / (2 * terrain.body().radiusMetres());
    this.columns = terrain.heights().columns();
    this.shapes = new CellShapes(terrain);
    this.heights = new float[columns];
    this.reciprocals = new double[Math.max(columns, terrain.heights().rows())];
    Arrays.setAll(reciprocals, steps -> 1.0 / Math.max(1, steps));
    this.easts = IntStream.range(0, columns).mapToDouble(column -> column - eye.column()).toArray();
    this.rises = new double[columns];
    this.seen = new long[columns * terrain.heights().rows() / Long.SIZE + 1];
    this.voids = new long[seen.length];
  }

  Viewshed sweep(DoubleConsumer progress) {
    int rows = terrain.heights().rows();
    double[] first = new double[columns];
    scanRow(eye.row(), new double[columns], first);
    int done = 0;
    RowProgress.report(progress, done++, rows);
    for (int direction = -1; direction <= 1; direction += 2) {
      double[] nearer = first.clone();
      double[] horizons = new double[columns];
      for (int row = eye.row() + direction; row >= 0 && row < rows; row += direction) {
        scanRow(row, nearer, horizons);
        double[] spare = nearer;
        nearer = horizons;
        horizons = spare;
        RowProgress.report(progress, done++, rows);
      }
    }

    BitSet visible = BitSet.valueOf(seen);
    BitSet gaps = BitSet.valueOf(voids);
    BitSet hidden = BitSet.valueOf(seen);
    hidden.or(gaps);
    hidden.flip(0, columns * rows);
    return new Viewshed(
        eye.centre(terrain),
        eyeMetres,
        CellSet.of(terrain.heights(), visible),
        shapes.squareMetres(visible),
        shapes.squareMetres(hidden),
        shapes.squareMetres(gaps));
  }

  private void scanRow(int row, double[] nearer, double[] horizons) {
    measure(row);
    int down = Math.abs(row - eye.row());
    int c = eye.column();
    horizons[c] =
        see(row * columns + c, rises[c] * reciprocals[down], down <= 1 ? OPEN : nearer[c]);
    scanRow(row, 1, nearer, horizons);
    scanRow(row, -1, nearer, horizons);
  }

  /**
   * Scans a row to one side of the eye. Up to the diagonal, lines of sight come from the nearer
   * row; beyond it, from the side.
   */
  private void scanRow(int row, int direction, double[] nearer, double[] horizons) {
    int down = Math.abs(row - eye.row());
    int last = direction > 0 ? columns - 1 - eye.column() : eye.column();
    int diagonal = Math.min(last, Math.max(1, down));
    int c = eye.column();
    double horizon = OPEN;
    for (int across = 1; across <= diagonal; across++) {
      c += direction;
      double aslant = Math.abs(easts[c]) * reciprocals[down];
      double ahead = down <= 1 ? OPEN : aslant * nearer[c - direction] + (1 - aslant) * nearer[c];
      horizon = see(row * columns + c, rises[c] * reciprocals[down], ahead);
      horizons[c] = horizon;
    }
    double rowsAway = down;
    for (int across = diagonal + 1; across <= last; across++) {
      c += direction;
      double aslant = rowsAway * reciprocals[across];
      horizon =
          see(
              row * columns + c,
              rises[c] * reciprocals[across],
              aslant * nearer[c - direction] + (1 - aslant) * horizon);
      horizons[c] = horizon;
    }
  }

  /** Records whether a cell is seen or is a void, and returns the horizon beyond it. */
  private double see(int cell, double rise, double horizon) {
    if (rise < horizon - GRAZING) {
      return horizon;
    }
    if (Double.isNaN(rise)) {
      voids[cell >> 6] |= 1L << cell;
      return horizon;
    }
    seen[cell >> 6] |= 1L << cell;
    return rise;
  }

  /** Fills a row's rises. Along a row, the square of the distance is a quadratic. */
  private void measure(int row) {
    terrain.heights().copyRow(row, heights);
    CellShape shape = shapes.at(eye.column(), (row + eye.row()) / 2);
    int south = row - eye.row();
    double altitude = terrain.heights().at(eye.column(), eye.row()) + eyeMetres;
    double constant = altitude + curvatureDrop * shape.distanceSquared(0, south);
    double linear =
        curvatureDrop * (shape.distanceSquared(1, south) - shape.distanceSquared(-1, south)) / 2;
    double square = curvatureDrop * shape.distanceSquared(1, 0);
    for (int c = 0; c < columns; c++) {
      rises[c] = heights[c] - constant - easts[c] * (linear + square * easts[c]);
    }
  }
}
