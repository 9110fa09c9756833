package org.overlook.terrain.format;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.overlook.terrain.format.input.UnreadableFileException;
import org.overlook.terrain.format.raster.CellWindow;
import org.overlook.terrain.grid.GridPoint;

/** Converts between a {@link ReadArea} and the cells of a mosaic. */
final class Cropping {
  private static final int EDGE_SAMPLES = 8;

  /** Keeps a fraction that is meant to fall on a cell's edge from taking in the next cell. */
  private static final double ROUNDING_CELLS = 1e-6;

  private Cropping() {}

  static CellWindow window(ReadArea area, Mosaic mosaic) throws UnreadableFileException {
    CellWindow whole = mosaic.whole();
    CellWindow window =
        area instanceof ReadArea.Fractions fractions
            ? window(fractions, whole)
            : window((ReadArea.Bounds) area, mosaic);
    // An area may run off one side of a grid of the whole globe, and on at the other.
    int turn = mosaic.columnsPerTurn().orElse(0);
    CellWindow part =
        window.intersection(
            new CellWindow(whole.left() - turn, whole.top(), whole.right() + turn, whole.bottom()));
    if (part.isEmpty()) {
      throw outside();
    }
    return part;
  }

  private static CellWindow window(ReadArea.Fractions area, CellWindow whole) {
    return new CellWindow(
            (int) (area.left() * whole.columns() + ROUNDING_CELLS),
            (int) (area.top() * whole.rows() + ROUNDING_CELLS),
            (int) Math.ceil(area.right() * whole.columns() - ROUNDING_CELLS),
            (int) Math.ceil(area.bottom() * whole.rows() - ROUNDING_CELLS))
        .moved(whole.left(), whole.top());
  }

  private static CellWindow window(ReadArea.Bounds area, Mosaic mosaic)
      throws UnreadableFileException {
    SourceTile reference = mosaic.reference();
    if (reference.system().isEmpty()) {
      throw new UnreadableFileException(
          "has no coordinate system, so an area in degrees means nothing in it. Choose its system.");
    }
    List<GridPoint> outline = new ArrayList<>();
    try {
      double middle = reference.cellOf(area.at(0.5, 0.5)).column();
      for (int j = 0; j <= EDGE_SAMPLES; j++) {
        for (int i = 0; i <= EDGE_SAMPLES; i++) {
          double across = (double) i / EDGE_SAMPLES;
          GridPoint cell = reference.cellOf(area.at(across, (double) j / EDGE_SAMPLES));
          OptionalInt turn = mosaic.columnsPerTurn();
          outline.add(
              turn.isEmpty()
                  ? cell
                  : new GridPoint(
                      middle + unwrapped(cell.column() - middle, across - 0.5, turn.getAsInt()),
                      cell.row()));
        }
      }
    } catch (IllegalArgumentException e) {
      throw outside();
    }
    CellWindow centres = MosaicPiece.centresWithin(outline);
    return centres.union(CellWindow.whole(1, 1).moved(centres.left(), centres.top()));
  }

  /**
   * Adds or removes a whole turn of the globe from an offset in columns, so that the offset has the
   * sign of {@code side}.
   */
  private static double unwrapped(double columns, double side, int turn) {
    double nearest = Math.IEEEremainder(columns, turn);
    return nearest * side < 0 ? nearest + Math.signum(side) * turn : nearest;
  }

  private static UnreadableFileException outside() {
    return new UnreadableFileException(
        "does not reach the area asked for. Check it: west and south are negative.");
  }

  static ReadArea.Fractions fractions(CellWindow read, CellWindow whole) {
    CellWindow window = read.intersection(whole).isEmpty() ? whole : read.intersection(whole);
    return new ReadArea.Fractions(
        (double) (window.left() - whole.left()) / whole.columns(),
        (double) (window.top() - whole.top()) / whole.rows(),
        (double) (window.right() - whole.left()) / whole.columns(),
        (double) (window.bottom() - whole.top()) / whole.rows());
  }
}
