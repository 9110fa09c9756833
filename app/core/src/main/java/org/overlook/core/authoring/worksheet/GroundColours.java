package org.overlook.core.authoring.worksheet;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.overlook.core.world.landscape.Landscape;
import org.overlook.terrain.shade.PixelWindow;

/** The colours of a part of the ground. */
final class GroundColours {
  private static final int LONGEST_SIDE = 1200;

  private final PixelWindow window;
  private final int[] pixels;

  GroundColours(Landscape landscape, PixelWindow window) {
    this.window = window;
    this.pixels = landscape.bake(window);
  }

  /** The window of the grid that holds these hits. There must be at least one. */
  static PixelWindow around(List<RayMarcher.Hit> hits) {
    DoubleSummaryStatistics columns =
        hits.stream().mapToDouble(RayMarcher.Hit::column).summaryStatistics();
    DoubleSummaryStatistics rows =
        hits.stream().mapToDouble(RayMarcher.Hit::row).summaryStatistics();
    double across = columns.getMax() - columns.getMin();
    double down = rows.getMax() - rows.getMin();
    double step = Math.max(1, Math.max(across, down)) / LONGEST_SIDE;
    return new PixelWindow(
        columns.getMin(),
        rows.getMin(),
        step,
        step,
        (int) (across / step) + 2,
        (int) (down / step) + 2);
  }

  boolean covers(RayMarcher.Hit hit) {
    return hit.column() >= window.column(0)
        && hit.column() <= window.column(window.width() - 1)
        && hit.row() >= window.row(0)
        && hit.row() <= window.row(window.height() - 1);
  }

  int colourAt(RayMarcher.Hit hit) {
    double x = (hit.column() - window.firstColumn()) / window.columnStep();
    double y = (hit.row() - window.firstRow()) / window.rowStep();
    int left = Math.min((int) x, window.width() - 2);
    int top = Math.min((int) y, window.height() - 2);
    int first = top * window.width() + left;
    int under = first + window.width();
    return mix(
        mix(pixels[first], pixels[first + 1], x - left),
        mix(pixels[under], pixels[under + 1], x - left),
        y - top);
  }

  static int mix(int one, int other, double share) {
    int rgb = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      int from = (one >> shift) & 255;
      rgb |= (int) (from + share * (((other >> shift) & 255) - from) + 0.5) << shift;
    }
    return rgb;
  }
}
