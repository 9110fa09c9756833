package org.overlook.terrain.mesh;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import org.overlook.terrain.grid.HeightGrid;

/**
 * The voids that reach the edge of a grid. They set the outline of the {@link TerrainBlock}; other
 * voids are holes in it.
 */
final class EdgeVoids {
  private final HeightGrid grid;
  private final BitSet cells = new BitSet();

  EdgeVoids(HeightGrid grid) {
    this.grid = grid;
    Deque<Integer> frontier = new ArrayDeque<>();
    for (int column = 0; column < grid.columns(); column++) {
      reach(column, 0, frontier);
      reach(column, grid.rows() - 1, frontier);
    }
    for (int row = 0; row < grid.rows(); row++) {
      reach(0, row, frontier);
      reach(grid.columns() - 1, row, frontier);
    }
    while (!frontier.isEmpty()) {
      int cell = frontier.removeFirst();
      int column = cell % grid.columns();
      int row = cell / grid.columns();
      reach(column - 1, row, frontier);
      reach(column + 1, row, frontier);
      reach(column, row - 1, frontier);
      reach(column, row + 1, frontier);
    }
  }

  int count() {
    return cells.cardinality();
  }

  boolean contains(int column, int row) {
    return offGrid(column, row) || cells.get(row * grid.columns() + column);
  }

  private boolean offGrid(int column, int row) {
    return column < 0 || row < 0 || column >= grid.columns() || row >= grid.rows();
  }

  private void reach(int column, int row, Deque<Integer> frontier) {
    if (!contains(column, row) && Float.isNaN(grid.at(column, row))) {
      cells.set(row * grid.columns() + column);
      frontier.addLast(row * grid.columns() + column);
    }
  }
}
