package org.overlook.terrain.analysis.change;

import java.util.Locale;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import org.overlook.terrain.analysis.RowProgress;
import org.overlook.terrain.geo.LocalFrame;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.grid.GridPoint;
import org.overlook.terrain.grid.HeightGrid;
import org.overlook.terrain.grid.Placement;
import org.overlook.terrain.grid.Terrain;

/**
 * Resamples one terrain onto another's grid. It interpolates bilinearly, and averages where the
 * source is finer than the target.
 */
final class Regridder {
  /**
   * Positions are computed exactly once in this many cells along a row, and interpolated between.
   */
  private static final int RUN = 16;

  private static final int MOST_SAMPLES_EACH_WAY = 16;

  /**
   * Positions are rounded to 1/PARTS of a cell, so that heights stay exact when both terrains have
   * the same grid.
   */
  private static final double PARTS = 1024;

  private final Terrain base;
  private final Terrain other;

  /** The base's cells, in the other's frame. */
  private final Placement placement;

  private final int samplesAcross;
  private final int samplesDown;

  private Regridder(Terrain base, Terrain other, Placement placement) {
    this.base = base;
    this.other = other;
    this.placement = placement;
    this.samplesAcross = samples(base.placement().cellXMetres() / other.placement().cellXMetres());
    this.samplesDown = samples(base.placement().cellYMetres() / other.placement().cellYMetres());
  }

  static Terrain onto(Terrain base, Terrain other, DoubleConsumer progress) {
    LocalFrame here = frameOf(base);
    LocalFrame there = frameOf(other);
    double apart = here.toMap(there.origin()).distanceTo(new MapPoint(0, 0));
    if (apart < base.spanMetres() + other.spanMetres()) {
      Placement placement =
          new Placement(
              base.heights().columns(),
              base.heights().rows(),
              base.placement().anchors().stream()
                  .map(at -> there.toMap(here.toPlace(at)))
                  .toList());
      HeightGrid heights = new Regridder(base, other, placement).read(progress);
      if (shareACell(base.heights(), heights)) {
        return new Terrain(other.name(), heights, base.placement(), base.frame());
      }
    }
    throw new IllegalArgumentException(
        String.format(
            Locale.ROOT,
            "%s and %s do not overlap: their centres are %,.1f km apart, and no place has a height in both. Choose two terrains of the same place.",
            base.name(),
            other.name(),
            apart / 1000));
  }

  private static LocalFrame frameOf(Terrain terrain) {
    return terrain
        .frame()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    terrain.name()
                        + " has no coordinate system, so it cannot be lined up with another terrain. Open it with one."));
  }

  private static boolean shareACell(HeightGrid one, HeightGrid other) {
    return IntStream.range(0, one.rows())
        .anyMatch(
            row ->
                IntStream.range(0, one.columns())
                    .anyMatch(
                        column ->
                            !Float.isNaN(one.inside(column, row) + other.inside(column, row))));
  }

  private static int samples(double ratio) {
    return (int) Math.max(1, Math.min(MOST_SAMPLES_EACH_WAY, Math.round(ratio)));
  }

  private HeightGrid read(DoubleConsumer progress) {
    int columns = base.heights().columns();
    int rows = base.heights().rows();
    float[] metres = new float[columns * rows];
    for (int row = 0; row < rows; row++) {
      GridPoint from = locate(0, row);
      for (int start = 0; start < columns; start += RUN) {
        int run = Math.min(RUN, columns - start);
        GridPoint to = locate(start + run, row);
        var across =
            new GridPoint((to.column() - from.column()) / run, (to.row() - from.row()) / run);
        GridPoint below = samplesDown == 1 ? from : locate(start, row + 1);
        var down = new GridPoint(below.column() - from.column(), below.row() - from.row());
        for (int i = 0; i < run; i++) {
          metres[row * columns + start + i] =
              mean(
                  from.column() + i * across.column(), from.row() + i * across.row(), across, down);
        }
        from = to;
      }
      RowProgress.report(progress, row, rows);
    }
    return new HeightGrid(columns, rows, metres);
  }

  /** The mean height over one target cell; a void if half or more of its samples are voids. */
  private float mean(double column, double row, GridPoint across, GridPoint down) {
    double sum = 0;
    int known = 0;
    for (int j = 0; j < samplesDown; j++) {
      double v = (j + 0.5) / samplesDown - 0.5;
      for (int i = 0; i < samplesAcross; i++) {
        double u = (i + 0.5) / samplesAcross - 0.5;
        double height =
            other
                .heights()
                .interpolate(
                    Math.rint(PARTS * (column + u * across.column() + v * down.column())) / PARTS,
                    Math.rint(PARTS * (row + u * across.row() + v * down.row())) / PARTS);
        if (!Double.isNaN(height)) {
          sum += height;
          known++;
        }
      }
    }
    return 2 * known > samplesAcross * samplesDown ? (float) (sum / known) : Float.NaN;
  }

  private GridPoint locate(int column, int row) {
    return other.placement().toGrid(placement.toMap(column, row));
  }
}
