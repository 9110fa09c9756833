package org.overlook.terrain.analysis;

import java.util.BitSet;
import org.overlook.terrain.grid.HeightGrid;

/** Some of a terrain's cells, such as a basin or what is under water. */
@FunctionalInterface
public interface CellSet {
  CellSet NONE = (column, row) -> false;

  /** False off the grid. */
  boolean contains(int column, int row);

  /** Takes over bits numbered row by row: the caller must not change them afterwards. */
  static CellSet of(HeightGrid grid, BitSet bits) {
    int columns = grid.columns();
    return (column, row) -> grid.covers(column, row) && bits.get(row * columns + column);
  }
}
