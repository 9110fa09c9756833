package org.overlook.terrain.analysis.water;

import java.util.Arrays;
import java.util.function.IntConsumer;

/** A priority queue of cells: lowest first, and first in, first out among cells of equal height. */
final class CellQueue {
  private long[] keys = new long[1024];
  private int[] cells = new int[1024];
  private int size;
  private int arrivals;

  boolean isEmpty() {
    return size == 0;
  }

  void add(int cell, float height) {
    if (size == keys.length) {
      keys = Arrays.copyOf(keys, 2 * size);
      cells = Arrays.copyOf(cells, 2 * size);
    }
    // As whole numbers, these bits sort as the heights do. Adding zero makes -0 into 0.
    int bits = Float.floatToRawIntBits(height + 0f);
    siftUp(size++, ((long) (bits ^ ((bits >> 31) >>> 1)) << 32) | arrivals++, cell);
  }

  /** Empties the queue, and passes each of its cells to the consumer, in no particular order. */
  void clear(IntConsumer dropped) {
    while (size > 0) {
      dropped.accept(cells[--size]);
    }
    arrivals = 0;
  }

  int take() {
    int lowest = cells[0];
    size--;
    int hole = 0;
    for (int child = 1; child < size; child = 2 * hole + 1) {
      child += keys[child + 1] < keys[child] ? 1 : 0;
      keys[hole] = keys[child];
      cells[hole] = cells[child];
      hole = child;
    }
    if (hole < size) {
      siftUp(hole, keys[size], cells[size]);
    }
    return lowest;
  }

  private void siftUp(int hole, long key, int cell) {
    int at = hole;
    while (at > 0 && keys[(at - 1) >> 1] > key) {
      int parent = (at - 1) >> 1;
      keys[at] = keys[parent];
      cells[at] = cells[parent];
      at = parent;
    }
    keys[at] = key;
    cells[at] = cell;
  }
}
