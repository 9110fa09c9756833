package org.overlook.terrain.format;

import java.io.IOException;
import java.util.Arrays;
import java.util.function.DoubleConsumer;
import org.overlook.terrain.format.raster.CellWindow;
import org.overlook.terrain.format.raster.RowReader;
import org.overlook.terrain.grid.HeightAccumulator;
import org.overlook.terrain.grid.HeightGrid;

/**
 * Gathers a window's rows into a grid small enough to show and send. If the window is too large,
 * squares of cells are averaged; the summary still covers every original cell.
 */
final class Downsampler {
  private static final int REPORTS = 100;

  private final CellWindow window;
  private final int factor;
  private final int columns;
  private final float[] metres;
  private final double[] sums;
  private final int[] counts;
  private final HeightAccumulator heightAccumulator = new HeightAccumulator();

  /** The grid, and the summary of the original cells that it was made from. */
  record Result(HeightGrid grid, HeightGrid.Summary summary) {}

  Downsampler(CellWindow window) {
    this.window = window;
    this.factor = factorFor(window);
    this.columns = reduce(window.columns(), factor);
    this.metres = new float[columns * reduce(window.rows(), factor)];
    this.sums = new double[columns];
    this.counts = new int[columns];
  }

  static int factorFor(CellWindow window) {
    int factor = 1;
    while ((long) reduce(window.columns(), factor) * reduce(window.rows(), factor)
        > TerrainPack.MOST_CELLS) {
      factor++;
    }
    return factor;
  }

  /** How many cells a run of cells becomes when it is reduced by a factor. */
  static int reduce(int cells, int factor) {
    return (cells + factor - 1) / factor;
  }

  /** Where a column or row, counted from the window's edge, is in the reduced grid. */
  double reduced(double position) {
    return (position + 0.5) / factor - 0.5;
  }

  Result read(RowReader rowReader, DoubleConsumer progress) throws IOException {
    float[] row = new float[window.columns()];
    int reportEvery = reduce(window.rows(), REPORTS);
    for (int i = 0; i < window.rows(); i++) {
      if (i % reportEvery == 0) {
        progress.accept((double) i / window.rows());
      }
      rowReader.read(window.top() + i, row);
      if (factor == 1) {
        System.arraycopy(row, 0, metres, i * columns, columns);
      } else {
        heightAccumulator.add(row);
        accumulate(row);
        if ((i + 1) % factor == 0 || i + 1 == window.rows()) {
          average(i / factor);
        }
      }
    }
    var grid = new HeightGrid(columns, metres.length / columns, metres);
    return new Result(grid, factor == 1 ? grid.summary() : heightAccumulator.summary());
  }

  private void accumulate(float[] row) {
    for (int column = 0; column < columns; column++) {
      int end = Math.min(row.length, (column + 1) * factor);
      for (int i = column * factor; i < end; i++) {
        if (!Float.isNaN(row[i])) {
          sums[column] += row[i];
          counts[column]++;
        }
      }
    }
  }

  private void average(int row) {
    for (int column = 0; column < columns; column++) {
      metres[row * columns + column] = (float) (sums[column] / counts[column]);
    }
    Arrays.fill(sums, 0);
    Arrays.fill(counts, 0);
  }
}
