package org.overlook.terrain.drape;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.overlook.terrain.format.raster.CellWindow;

/**
 * A part of a picture, with copies at half the size, a quarter and so on, so that distant ground
 * shows averaged colours and does not speckle.
 */
final class Mipmap {
  private final List<Bitmap> levels = new ArrayList<>();
  private final CellWindow part;
  private final int factor;

  /** {@code finest} shows {@code part} of the picture, reduced by {@code factor} each way. */
  Mipmap(Bitmap finest, CellWindow part, int factor) {
    this.part = part;
    this.factor = factor;
    Bitmap level = finest;
    levels.add(level);
    while (level.width() > 1 || level.height() > 1) {
      level = level.halved();
      levels.add(level);
    }
  }

  /** How many of the picture's pixels make one of the finest level's, each way. */
  int factor() {
    return factor;
  }

  boolean isClear() {
    return levels.get(0).isClear();
  }

  /** The fractional level at which one pixel is as wide as this many of the picture's pixels. */
  double levelFor(double pixels) {
    return Math.max(0, Math.min(levels.size() - 1, Math.log(pixels / factor) / Math.log(2)));
  }

  /** Sets alpha and the premultiplied red, green and blue at a point of the whole picture. */
  void sample(double x, double y, double level, float[] colour) {
    Arrays.fill(colour, 0);
    if (x < part.left() || x > part.right() || y < part.top() || y > part.bottom()) {
      return;
    }
    int finer = (int) level;
    float coarserShare = (float) (level - finer);
    double scale = 1.0 / ((long) factor << finer);
    double u = (x - part.left()) * scale;
    double v = (y - part.top()) * scale;
    levels.get(finer).addBilinear(u, v, 1 - coarserShare, colour);
    if (coarserShare > 0) {
      levels.get(finer + 1).addBilinear(u / 2, v / 2, coarserShare, colour);
    }
  }
}
