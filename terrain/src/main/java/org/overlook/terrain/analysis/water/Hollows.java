package org.overlook.terrain.analysis.water;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.DoubleConsumer;
import org.overlook.terrain.analysis.RowProgress;
import org.overlook.terrain.grid.HeightGrid;

/**
 * Finds the real hollows of a grid, such as craters, where water stops. Each pit is filled until it
 * spills to lower ground or over the edge, and is real if that is deeper than {@link PitNoise}
 * allows. The water passes through holes in the data, which often lie on a crater's walls.
 */
final class Hollows {
  /** A pit of up to three cells by three is narrow, as is a dam up to two cells thick. */
  private static final int NARROW_PIT_CELLS = 9;

  private static final int NARROW_DAM_CELLS = 2;

  /** One lowest cell of each hollow. */
  final BitSet bottoms = new BitSet();

  /** The level ground round each bottom, such as a lake's surface. */
  final BitSet floors = new BitSet();

  /**
   * Cells that would be under water if each hollow were filled to its outlet, or to the deepest
   * that noise could explain.
   */
  final BitSet pools = new BitSet();

  private final HeightGrid grid;
  private final int columns;
  private final DataEdge dataEdge;
  private final PitNoise noise;

  /** The floors of all the pits that have been filled, real or not. */
  private final BitSet tried = new BitSet();

  private final BitSet queued = new BitSet();
  private final CellQueue queue = new CellQueue();

  /** The cells that the current fill has taken from the queue, in order. */
  private int[] filled = new int[1024];

  private int filledCount;

  Hollows(HeightGrid grid, DataEdge dataEdge, PitNoise noise, DoubleConsumer progress) {
    this.grid = grid;
    this.columns = grid.columns();
    this.dataEdge = dataEdge;
    this.noise = noise;
    // BitSet.clear scans for the last set bit. Keeping this one set makes that scan instant.
    queued.set(columns * grid.rows());
    for (int row = 0; row < grid.rows(); row++) {
      for (int column = 0; column < columns; column++) {
        if (isUntriedPit(column, row)) {
          fill(row * columns + column);
          forgetFill();
        }
      }
      RowProgress.report(progress, row, grid.rows());
    }
  }

  private boolean isUntriedPit(int column, int row) {
    float height = grid.inside(column, row);
    boolean joinsTried = false;
    for (int direction = 0; direction < FlowDirections.COUNT; direction++) {
      float other =
          grid.at(column + FlowDirections.across(direction), row + FlowDirections.down(direction));
      if (other < height) {
        return false;
      }
      joinsTried |=
          other == height
              && tried.get(row * columns + column + FlowDirections.offset(direction, columns));
    }
    if (joinsTried) {
      tried.set(row * columns + column);
    }
    return !Float.isNaN(height) && !tried.get(row * columns + column);
  }

  private void fill(int bottom) {
    float floor = height(bottom);
    int pass = bottom;
    int floorCells = 0;
    int poolCells = 0;
    queued.set(bottom);
    queue.add(bottom, floor);
    while (!queue.isEmpty()) {
      int cell = take();
      float height = height(cell);
      boolean spills = height < floor || (height == floor && tried.get(cell));
      if (height == floor && floorCells == filledCount - 1) {
        floorCells++;
        tried.set(cell);
      } else if (height > height(pass)) {
        pass = cell;
        poolCells = filledCount - 1;
      }
      double depth = height(pass) - floor;
      if (spills || dataEdge.atEdge.get(cell) || depth > noise.greatestAllowanceMetres()) {
        boolean narrow =
            poolCells <= NARROW_PIT_CELLS || (spills && cellsApart(pass, cell) <= NARROW_DAM_CELLS);
        if (depth > noise.allowanceMetres(wallMetres(pass), narrow)) {
          keep(floorCells, poolCells);
        }
        return;
      }
      spread(cell, floor);
    }
  }

  /** Queues a cell's neighbours. A fill stops at the edge, so every neighbour is on the grid. */
  private void spread(int cell, float floor) {
    for (int direction = 0; direction < FlowDirections.COUNT; direction++) {
      int neighbour = cell + FlowDirections.offset(direction, columns);
      if (!queued.get(neighbour)) {
        queued.set(neighbour);
        float height = height(neighbour);
        queue.add(neighbour, Float.isNaN(height) ? Math.nextUp(floor) : height);
      }
    }
  }

  private int take() {
    if (filledCount == filled.length) {
      filled = Arrays.copyOf(filled, 2 * filledCount);
    }
    filled[filledCount] = queue.take();
    return filled[filledCount++];
  }

  private void keep(int floorCells, int poolCells) {
    bottoms.set(filled[0]);
    Arrays.stream(filled, 0, floorCells).forEach(floors::set);
    Arrays.stream(filled, 0, poolCells).forEach(pools::set);
  }

  private void forgetFill() {
    while (filledCount > 0) {
      queued.clear(filled[--filledCount]);
    }
    queue.clear(queued::clear);
  }

  private double wallMetres(int pass) {
    double wall = 0;
    for (int direction = 0; direction < FlowDirections.COUNT; direction++) {
      float other =
          grid.at(
              pass % columns + FlowDirections.across(direction),
              pass / columns + FlowDirections.down(direction));
      if (other - height(pass) > wall) {
        wall = other - height(pass);
      }
    }
    return wall;
  }

  private int cellsApart(int one, int other) {
    return Math.max(
        Math.abs(one % columns - other % columns), Math.abs(one / columns - other / columns));
  }

  private float height(int cell) {
    return grid.inside(cell % columns, cell / columns);
  }
}
