package org.overlook.terrain.shade;

import org.overlook.terrain.analysis.CellSet;

/** Tints some cells with a colour, 0xRRGGBB, and draws a smooth, stronger edge round them. */
public record CellHighlight(CellSet cellSet, int rgb, float opacity) implements ShadeLayer {
  private static final double EDGE_PIXELS = 1.5;

  @Override
  public void paint(ShadePatch patch) {
    PixelWindow window = patch.window();
    // From afar, cells are read further apart, so that the edge is still some pixels wide.
    int step = (int) Math.ceil(2 * EDGE_PIXELS * window.columnStep());
    double pixelsAStep = step / window.columnStep();
    for (int y = 0; y < window.height(); y++) {
      for (int x = 0; x < window.width(); x++) {
        double cover = cover(window.column(x) / step, window.row(y) / step, step);
        if (cover > 0) {
          double inside = (cover - 0.5) * pixelsAStep;
          double edge = cover < 1 ? Math.max(0, 1 - Math.abs(inside) / EDGE_PIXELS) : 0;
          patch.blend(
              y * window.width() + x, rgb, (float) Math.max(inside > 0 ? opacity : 0, edge));
        }
      }
    }
  }

  private double cover(double column, double row, int step) {
    int left = (int) Math.floor(column);
    int top = (int) Math.floor(row);
    double upper = line(left * step, top * step, step, column - left);
    return upper + (row - top) * (line(left * step, (top + 1) * step, step, column - left) - upper);
  }

  private double line(int column, int row, int step, double share) {
    int first = cellSet.contains(column, row) ? 1 : 0;
    return first + share * ((cellSet.contains(column + step, row) ? 1 : 0) - first);
  }
}
