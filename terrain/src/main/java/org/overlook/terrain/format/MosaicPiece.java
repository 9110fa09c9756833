package org.overlook.terrain.format;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.overlook.terrain.format.raster.CellWindow;
import org.overlook.terrain.format.raster.RowReader;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.grid.GridPoint;
import org.overlook.terrain.grid.HeightGrid;
import org.overlook.terrain.grid.Placement;

/**
 * A tile as it lies on the lattice of another, the reference. If their cells coincide it is copied;
 * otherwise it is resampled.
 *
 * @param box the reference's cells that it covers
 */
record MosaicPiece(SourceTile tile, SourceTile reference, CellWindow box, boolean aligned) {
  private static final double ALIGNED_CELLS = 0.02;
  private static final int EDGE_SAMPLES = 8;
  private static final double FARTHEST_CELL = 1e8;

  static MosaicPiece of(SourceTile tile, SourceTile reference) {
    CellWindow whole = tile.whole();
    GridPoint first = convert(tile, reference, 0, 0);
    double across = Math.rint(first.column());
    double down = Math.rint(first.row());
    boolean aligned = true;
    List<GridPoint> outline = new ArrayList<>();
    for (int j = 0; j <= EDGE_SAMPLES; j++) {
      for (int i = 0; i <= EDGE_SAMPLES; i++) {
        double column = (double) whole.columns() * i / EDGE_SAMPLES - 0.5;
        double row = (double) whole.rows() * j / EDGE_SAMPLES - 0.5;
        GridPoint at = convert(tile, reference, column, row);
        aligned &= Math.hypot(at.column() - column - across, at.row() - row - down) < ALIGNED_CELLS;
        outline.add(at);
      }
    }
    return new MosaicPiece(tile, reference, centresWithin(outline), aligned);
  }

  /** The cells whose centres are inside the box around some points. */
  static CellWindow centresWithin(List<GridPoint> points) {
    var columns = points.stream().mapToDouble(GridPoint::column).summaryStatistics();
    var rows = points.stream().mapToDouble(GridPoint::row).summaryStatistics();
    return new CellWindow(
        cellAfter(columns.getMin()),
        cellAfter(rows.getMin()),
        cellAfter(columns.getMax()),
        cellAfter(rows.getMax()));
  }

  private static int cellAfter(double position) {
    return (int) Math.ceil(Math.max(-FARTHEST_CELL, Math.min(FARTHEST_CELL, position)));
  }

  private static GridPoint convert(SourceTile from, SourceTile to, double column, double row) {
    boolean direct = from.system().map(own -> own.isSameAs(to.system().orElseThrow())).orElse(true);
    return direct
        ? to.cellOf(from.lattice().at(column, row))
        : to.cellOf(from.placeOf(column, row));
  }

  /** Opens a part of {@link #box}, in the reference's columns and rows. */
  RowReader open(CellWindow part, Runnable checkCancelled) throws IOException {
    if (!aligned) {
      return resample(part, checkCancelled);
    }
    RowReader own = tile.metres(part.moved(-box.left(), -box.top()));
    return new RowReader() {
      @Override
      public void read(int row, float[] into) throws IOException {
        own.read(row - box.top(), into);
      }

      @Override
      public void close() throws IOException {
        own.close();
      }
    };
  }

  private RowReader resample(CellWindow part, Runnable checkCancelled) throws IOException {
    // A placement is a fast, smooth stand-in for a projection. Here its "map" is the tile's grid.
    Placement onTile =
        Placement.sampling(
            part.columns(),
            part.rows(),
            at -> {
              GridPoint cell =
                  convert(reference, tile, part.left() + at.column(), part.top() + at.row());
              return new MapPoint(cell.column(), -cell.row());
            });
    CellWindow near =
        centresWithin(
            onTile.anchors().stream().map(a -> new GridPoint(a.east(), -a.north())).toList());
    CellWindow needed =
        new CellWindow(near.left() - 2, near.top() - 2, near.right() + 2, near.bottom() + 2)
            .intersection(tile.whole());
    if (needed.isEmpty()) {
      return (row, into) -> Arrays.fill(into, 0, part.columns(), Float.NaN);
    }
    var downsampler = new Downsampler(needed);
    HeightGrid heights;
    try (RowReader rowReader = tile.metres(needed)) {
      heights = downsampler.read(rowReader, fraction -> checkCancelled.run()).grid();
    }
    return (row, into) -> {
      for (int i = 0; i < part.columns(); i++) {
        MapPoint at = onTile.toMap(i, row - part.top());
        into[i] =
            (float)
                heights.interpolate(
                    downsampler.reduced(at.east() - needed.left()),
                    downsampler.reduced(-at.north() - needed.top()));
      }
    };
  }
}
