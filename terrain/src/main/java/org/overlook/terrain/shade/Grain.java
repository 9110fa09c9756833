package org.overlook.terrain.shade;

import java.util.Random;

/**
 * A faint mottle, finer than the grid's cells, that gives the eye something to focus on and to
 * judge speed by close to the ground. It changes no height and no slope.
 */
public final class Grain implements ShadeLayer {
  private static final int SIDE = 256;
  private static final double[] SPOTS_PER_CELL = {1.3, 3.1, 7.3, 17.9};
  private static final float STRENGTH = 0.034f;

  private final float[] noise = new float[SIDE * SIDE];

  public Grain() {
    Random random = new Random(1);
    for (int i = 0; i < noise.length; i++) {
      noise[i] = 2 * random.nextFloat() - 1;
    }
  }

  @Override
  public void paint(ShadePatch patch) {
    PixelWindow window = patch.window();
    for (double spots : SPOTS_PER_CELL) {
      // A mottle fades in as the picture becomes fine enough to hold it.
      double spotPixels = 1 / (spots * Math.max(window.columnStep(), window.rowStep()));
      if (spotPixels > 1) {
        mottle(patch, spots, STRENGTH * (float) Math.min(1, spotPixels - 1));
      }
    }
  }

  private void mottle(ShadePatch patch, double spots, float strength) {
    PixelWindow window = patch.window();
    for (int y = 0; y < window.height(); y++) {
      double row = window.row(y);
      for (int x = 0; x < window.width(); x++) {
        double column = window.column(x);
        // The noise is rotated off the grid's axes, and its coordinates kept positive so that a
        // cast rounds down.
        double u = SIDE + (0.8 * column + 0.6 * row + SIDE) * spots;
        double v = SIDE + (0.8 * row - 0.6 * column + 65536) * spots;
        float factor = 1 + strength * noiseAt(u, v);
        patch.scale(y * window.width() + x, factor, factor, factor);
      }
    }
  }

  private float noiseAt(double u, double v) {
    int left = (int) u;
    int top = (int) v;
    float across = (float) (u - left);
    float upper = at(left, top) + across * (at(left + 1, top) - at(left, top));
    float lower = at(left, top + 1) + across * (at(left + 1, top + 1) - at(left, top + 1));
    return upper + (float) (v - top) * (lower - upper);
  }

  private float at(int x, int y) {
    return noise[(y & (SIDE - 1)) * SIDE + (x & (SIDE - 1))];
  }
}
