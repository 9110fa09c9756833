package org.overlook.terrain.format;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.overlook.terrain.format.input.Refusal;
import org.overlook.terrain.format.raster.Window;
import org.overlook.terrain.grid.GridPoint;

/** Converts between an {@link Area} and the cells of a mosaic. */
final class Cropping {
  private static final int EDGE_SAMPLES = 8;

  /** Keeps a fraction that is meant to fall on a cell's edge from taking in the next cell. */
  private static final double ROUNDING_CELLS = 1e-6;

  private Cropping() {}

  static Window window(Area area, Mosaic mosaic) throws Refusal {
    Window whole = mosaic.whole();
    Window window =
        area instanceof Area.Fractions fractions
            ? window(fractions, whole)
            : window((Area.Bounds) area, mosaic);
    // An area may run off one side of a grid of the whole globe, and on at the other.
    int turn = mosaic.columnsPerTurn().orElse(0);
    Window part =
        window.intersection(
            new Window(whole.left() - turn, whole.top(), whole.right() + turn, whole.bottom()));
    if (part.isEmpty()) {
      throw outside();
    }
    return part;
  }

  private static Window window(Area.Fractions area, Window whole) {
    return new Window(
            (int) (area.left() * whole.columns() + ROUNDING_CELLS),
            (int) (area.top() * whole.rows() + ROUNDING_CELLS),
            (int) Math.ceil(area.right() * whole.columns() - ROUNDING_CELLS),
            (int) Math.ceil(area.bottom() * whole.rows() - ROUNDING_CELLS))
        .moved(whole.left(), whole.top());
  }

  private static Window window(Area.Bounds area, Mosaic mosaic) throws Refusal {
    Tile reference = mosaic.reference();
    if (reference.system().isEmpty()) {
      throw new Refusal(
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
    Window centres = Piece.centresWithin(outline);
    return centres.union(Window.whole(1, 1).moved(centres.left(), centres.top()));
  }

  /** The same number of columns, give or take a turn, on the side that it is known to be. */
  private static double unwrapped(double columns, double side, int turn) {
    double nearest = Math.IEEEremainder(columns, turn);
    return nearest * side < 0 ? nearest + Math.signum(side) * turn : nearest;
  }

  private static Refusal outside() {
    return new Refusal("does not reach the area asked for. Check it: west and south are negative.");
  }

  static Area.Fractions fractions(Window read, Window whole) {
    Window window = read.intersection(whole).isEmpty() ? whole : read.intersection(whole);
    return new Area.Fractions(
        (double) (window.left() - whole.left()) / whole.columns(),
        (double) (window.top() - whole.top()) / whole.rows(),
        (double) (window.right() - whole.left()) / whole.columns(),
        (double) (window.bottom() - whole.top()) / whole.rows());
  }
}
