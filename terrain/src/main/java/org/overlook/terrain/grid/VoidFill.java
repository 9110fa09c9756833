package org.overlook.terrain.grid;

import java.util.Arrays;
import java.util.BitSet;

/**
 * Closes small holes in a terrain, for display. The heights are invented, so measurements keep to
 * the original. A void that reaches the edge of the grid is the outline of the survey, and stays.
 */
public final class VoidFill {
  public static final int LARGEST_HOLE_CELLS = 5_000;

  private static final int MOST_SMOOTHING_PASSES = 150;

  private final int columns;
  private final float[] metres;
  private final int[] neighbours;
  private final BitSet seen = new BitSet();

  private VoidFill(HeightGrid grid) {
    this.columns = grid.columns();
    this.metres = grid.copyOfMetres();
    this.neighbours = new int[] {-columns, -1, 1, columns};
  }

  public static Terrain smallVoidsFilled(Terrain terrain) {
    HeightGrid grid = terrain.heights();
    if (grid.summary().validCells() == (long) grid.columns() * grid.rows()) {
      return terrain;
    }
    var filled = new HeightGrid(grid.columns(), grid.rows(), new VoidFill(grid).fill());
    return new Terrain(terrain.name(), filled, terrain.placement(), terrain.frame());
  }

  private float[] fill() {
    for (int cell = 0; cell < metres.length; cell++) {
      if (Float.isNaN(metres[cell]) && !seen.get(cell)) {
        int[] hole = voidAround(cell);
        if (hole.length <= LARGEST_HOLE_CELLS && Arrays.stream(hole).noneMatch(this::isOnEdge)) {
          close(hole);
        }
      }
    }
    return metres;
  }

  private int[] voidAround(int start) {
    int[] cells = {start};
    int count = 1;
    seen.set(start);
    for (int i = 0; i < count; i++) {
      for (int step : neighbours) {
        // A step off one side wraps to the other side. That is harmless: it only joins two voids
        // that both touch the edge.
        int next = cells[i] + step;
        if (next >= 0 && next < metres.length && Float.isNaN(metres[next]) && !seen.get(next)) {
          seen.set(next);
          cells = count < cells.length ? cells : Arrays.copyOf(cells, 2 * count);
          cells[count++] = next;
        }
      }
    }
    return Arrays.copyOf(cells, count);
  }

  private boolean isOnEdge(int cell) {
    int column = cell % columns;
    return cell < columns
        || cell >= metres.length - columns
        || column == 0
        || column == columns - 1;
  }

  /**
   * Fills a hole. Each cell starts as a weighted mean of the nearest heights in four directions,
   * and is then repeatedly averaged with its neighbours.
   */
  private void close(int[] hole) {
    double[] first = Arrays.stream(hole).mapToDouble(this::betweenRims).toArray();
    for (int i = 0; i < hole.length; i++) {
      metres[hole[i]] = (float) first[i];
    }
    for (int pass = Math.min(hole.length, MOST_SMOOTHING_PASSES); pass > 0; pass--) {
      for (int cell : hole) {
        metres[cell] =
            (metres[cell - columns] + metres[cell - 1] + metres[cell + 1] + metres[cell + columns])
                / 4;
      }
    }
  }

  private double betweenRims(int cell) {
    double sum = 0;
    double weights = 0;
    for (int step : neighbours) {
      int distance = 1;
      while (Float.isNaN(metres[cell + distance * step])) {
        distance++;
      }
      sum += (double) metres[cell + distance * step] / distance;
      weights += 1.0 / distance;
    }
    return sum / weights;
  }
}
