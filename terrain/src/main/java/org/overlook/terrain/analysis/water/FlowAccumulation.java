package org.overlook.terrain.analysis.water;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.DoubleConsumer;
import org.overlook.terrain.analysis.CellShapes;

/**
 * The area that drains through each cell. Cells are ranked depth first, so that all the cells
 * upstream of one have the ranks straight after it.
 */
final class FlowAccumulation {
  private static final int REPORT_EVERY = 1 << 17;

  /** Each cell's upstream area, itself included. */
  final float[] areas;

  private final byte[] routes;
  private final int columns;
  private final CellShapes shapes;

  /** Each cell's rank, from 1; a void's is 0. */
  private final int[] ranks;

  /** The rank of the last cell upstream of each. */
  private final int[] lasts;

  /**
   * The least and greatest rank in each run of 64 cells, so that most of a basin's bits can be set
   * or skipped a whole word at a time.
   */
  private final int[] leasts;

  private final int[] greatests;

  private int ranked;

  FlowAccumulation(byte[] routes, int columns, CellShapes shapes, DoubleConsumer progress) {
    this.routes = routes;
    this.columns = columns;
    this.shapes = shapes;
    this.areas = new float[routes.length];
    this.ranks = new int[routes.length];
    this.lasts = new int[routes.length];
    this.leasts = new int[(routes.length - 1) / Long.SIZE + 1];
    this.greatests = new int[leasts.length];
    Arrays.fill(leasts, Integer.MAX_VALUE);
    for (int cell = 0; cell < routes.length; cell++) {
      if (routes[cell] >= FlowDirections.COUNT && routes[cell] != FlowRouter.VOID) {
        rankUpstream(cell, progress);
      }
    }
    for (int cell = 0; cell < routes.length; cell++) {
      leasts[cell / Long.SIZE] = Math.min(leasts[cell / Long.SIZE], ranks[cell]);
      greatests[cell / Long.SIZE] = Math.max(greatests[cell / Long.SIZE], ranks[cell]);
    }
    progress.accept(1);
  }

  /** The cells that drain through one, itself included. */
  BitSet of(int outlet) {
    int first = ranks[outlet];
    int last = lasts[outlet];
    long[] words = new long[leasts.length];
    for (int word = 0; word < words.length; word++) {
      int start = word * Long.SIZE;
      int size = Math.min(Long.SIZE, ranks.length - start);
      if (leasts[word] >= first && greatests[word] <= last) {
        words[word] = -1L >>> (Long.SIZE - size);
      } else if (leasts[word] <= last && greatests[word] >= first) {
        for (int bit = 0; bit < size; bit++) {
          words[word] |= ranks[start + bit] >= first && ranks[start + bit] <= last ? 1L << bit : 0;
        }
      }
    }
    return BitSet.valueOf(words);
  }

  /**
   * Ranks the cells upstream of a mouth, depth first. The routes lead back down, so no stack is
   * needed.
   */
  private void rankUpstream(int mouth, DoubleConsumer progress) {
    int cell = mouth;
    int direction = 0;
    ranks[cell] = ++ranked;
    while (true) {
      direction = nextInflow(cell, direction);
      if (direction < FlowDirections.COUNT) {
        cell += FlowDirections.offset(direction, columns);
        direction = 0;
        ranks[cell] = ++ranked;
        if (ranked % REPORT_EVERY == 0) {
          progress.accept((double) ranked / ranks.length);
        }
      } else {
        lasts[cell] = ranked;
        areas[cell] += (float) shapes.squareMetres(cell % columns, cell / columns);
        if (cell == mouth) {
          return;
        }
        int below = cell + FlowDirections.offset(routes[cell], columns);
        areas[below] += areas[cell];
        direction = FlowDirections.opposite(routes[cell]) + 1;
        cell = below;
      }
    }
  }

  /**
   * The first direction, from {@code from} on, in which a neighbour drains to a cell; or COUNT. No
   * route leaves the grid, so a neighbour that wraps round to another row is never an inflow.
   */
  private int nextInflow(int cell, int from) {
    for (int direction = from; direction < FlowDirections.COUNT; direction++) {
      int neighbour = cell + FlowDirections.offset(direction, columns);
      if (neighbour >= 0
          && neighbour < routes.length
          && routes[neighbour] == FlowDirections.opposite(direction)) {
        return direction;
      }
    }
    return FlowDirections.COUNT;
  }
}
