package org.overlook.terrain.analysis;

import java.util.BitSet;
import org.overlook.terrain.grid.HeightGrid;

/** Some of a terrain's cells, such as a basin or what is under water. */
@FunctionalInterface
public interface CellSet {
  CellSet NONE = (column, row) -> false;

  /** Whether a cell is in the set; false off the grid. */
  boolean contains(int column, int row);

  /**
   * Wraps bits that are numbered row by row. They are not copied, so the caller must not change
   * them afterwards.
   */
  static CellSet of(HeightGrid grid, BitSet bits) {
    int columns = grid.columns();
    return (column, row) -> grid.covers(column, row) && bits.get(row * columns + column);
  }
}
