package org.overlook.terrain.shade;

import java.util.ArrayList;
import java.util.List;
import org.overlook.terrain.grid.HeightGrid;

/**
 * A grid, with copies at half the size, a quarter and so on, so that a distant picture is averaged
 * and does not speckle.
 */
final class HeightPyramid {
  private final List<HeightGrid> levels = new ArrayList<>();
  private final int finestFactor;

  /**
   * The cells of {@code finest} are {@code finestFactor} times as large as those that windows are
   * given in.
   */
  HeightPyramid(HeightGrid finest, int finestFactor) {
    this.finestFactor = finestFactor;
    HeightGrid level = finest;
    levels.add(level);
    while (Math.max(level.columns(), level.rows()) > 64) {
      level = halved(level);
      levels.add(level);
    }
  }

  HeightGrid level(int halvings) {
    return levels.get(halvings);
  }

  /** How many halvings bring the grid within a number of cells. */
  int halvingsWithin(long cells) {
    int halvings = 0;
    while ((long) level(halvings).columns() * level(halvings).rows() > cells) {
      halvings++;
    }
    return halvings;
  }

  float[] sample(PixelWindow window) {
    double cellsPerPixel = Math.sqrt(window.columnStep() * window.rowStep()) / finestFactor;
    int halvings = 0;
    while (halvings < levels.size() - 1 && cellsPerPixel > 1.6 * (1 << halvings)) {
      halvings++;
    }
    return CubicResampler.sample(level(halvings), window.onCoarserGrid(finestFactor << halvings));
  }

  private static HeightGrid halved(HeightGrid fine) {
    int columns = (fine.columns() + 1) / 2;
    int rows = (fine.rows() + 1) / 2;
    float[] means = new float[columns * rows];
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++) {
        float sum = 0;
        int count = 0;
        for (int i = 0; i < 4; i++) {
          float value = fine.at(2 * column + (i & 1), 2 * row + (i >> 1));
          if (!Float.isNaN(value)) {
            sum += value;
            count++;
          }
        }
        means[row * columns + column] = sum / count;
      }
    }
    return new HeightGrid(columns, rows, means);
  }
}
