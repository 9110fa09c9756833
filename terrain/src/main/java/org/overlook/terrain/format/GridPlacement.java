package org.overlook.terrain.format;

import java.util.Optional;
import java.util.function.Function;
import org.overlook.terrain.format.raster.CellWindow;
import org.overlook.terrain.format.raster.Lattice;
import org.overlook.terrain.geo.LocalFrame;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.grid.GridPoint;
import org.overlook.terrain.grid.Placement;

/** A local frame around the middle of a window of a tile's lattice, and the cells' place in it. */
record GridPlacement(Placement placement, Optional<LocalFrame> frame) {
  private static final double[] BETWEEN_ANCHORS = {1 / 8.0, 0.5, 7 / 8.0};
  private static final double DATUM_NOISE_METRES = 0.1;

  /**
   * Places a grid whose cells are {@code factor} of the window's each way.
   *
   * @throws IllegalArgumentException if the window does not lie on its globe
   */
  static GridPlacement of(SourceTile tile, CellWindow window, int factor) {
    int columns = Downsampler.reduce(window.columns(), factor);
    int rows = Downsampler.reduce(window.rows(), factor);
    if (tile.system().isEmpty()) {
      Lattice lattice = tile.lattice();
      return new GridPlacement(
          Placement.even(columns, rows, lattice.cellX() * factor, lattice.cellY() * factor),
          Optional.empty());
    }
    var frame =
        new LocalFrame(
            tile.placeOf(
                (window.left() + window.right() - 1) / 2.0,
                (window.top() + window.bottom() - 1) / 2.0),
            tile.body());
    Function<GridPoint, MapPoint> exact =
        at ->
            frame.toMap(
                tile.placeOf(
                    window.left() + (at.column() + 0.5) * factor - 0.5,
                    window.top() + (at.row() + 0.5) * factor - 0.5));
    return new GridPlacement(Placement.sampling(columns, rows, exact), Optional.of(frame));
  }

  /**
   * As {@link #of}, unless the grid is too bent for a {@link Placement} to hold, as round a pole.
   */
  static Optional<GridPlacement> ifSmooth(SourceTile tile, CellWindow window, int factor) {
    try {
      return Optional.of(of(tile, window, factor))
          .filter(it -> it.frame().isEmpty() || it.fits(tile, window, factor));
    } catch (IllegalArgumentException bent) {
      return Optional.empty();
    }
  }

  /**
   * Whether the placement is within half a cell of the exact projection. It checks half way between
   * the anchors, where a cubic strays most.
   */
  private boolean fits(SourceTile tile, CellWindow window, int factor) {
    double allowed = 0.5 * Math.min(placement.cellXMetres(), placement.cellYMetres());
    for (double down : BETWEEN_ANCHORS) {
      for (double across : BETWEEN_ANCHORS) {
        double column = across * window.columns();
        double row = down * window.rows();
        MapPoint exact =
            frame
                .orElseThrow()
                .toMap(tile.placeOf(window.left() + column - 0.5, window.top() + row - 0.5));
        if (!(exact.distanceTo(placement.toMap(column / factor - 0.5, row / factor - 0.5))
            <= Math.max(allowed, DATUM_NOISE_METRES))) {
          return false;
        }
      }
    }
    return true;
  }
}
