package org.overlook.terrain.analysis.water;

import java.util.BitSet;
import org.overlook.terrain.grid.HeightGrid;

/**
 * The cells where the heights run out. Voids that join the grid's edge, like the blank margin of a
 * rotated quadrangle, count as beyond the edge; other voids are holes.
 */
final class DataEdge {
  final BitSet atEdge = new BitSet();
  final BitSet besideHoles = new BitSet();

  private final HeightGrid grid;
  private final BitSet reached = new BitSet();
  private final CellQueue voids = new CellQueue();

  DataEdge(HeightGrid grid) {
    this.grid = grid;
    for (int column = 0; column < grid.columns(); column++) {
      reach(column, 0, atEdge);
      reach(column, grid.rows() - 1, atEdge);
    }
    for (int row = 0; row < grid.rows(); row++) {
      reach(0, row, atEdge);
      reach(grid.columns() - 1, row, atEdge);
    }
    spread(atEdge);
    for (int row = 0; row < grid.rows(); row++) {
      for (int column = 0; column < grid.columns(); column++) {
        if (Float.isNaN(grid.inside(column, row))) {
          reach(column, row, besideHoles);
          spread(besideHoles);
        }
      }
    }
  }

  private void spread(BitSet rim) {
    while (!voids.isEmpty()) {
      int cell = voids.take();
      int row = cell / grid.columns();
      int column = cell - row * grid.columns();
      for (int direction = 0; direction < FlowDirections.COUNT; direction++) {
        if (grid.covers(
            column + FlowDirections.across(direction), row + FlowDirections.down(direction))) {
          reach(
              column + FlowDirections.across(direction), row + FlowDirections.down(direction), rim);
        }
      }
    }
  }

  private void reach(int column, int row, BitSet rim) {
    int cell = row * grid.columns() + column;
    if (!Float.isNaN(grid.inside(column, row))) {
      rim.set(cell);
    } else if (!reached.get(cell)) {
      reached.set(cell);
      voids.add(cell, 0);
    }
  }
}
