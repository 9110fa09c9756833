package org.overlook.terrain.shade;

/**
 * Contours that are about a pixel wide at any scale. Each pixel finds its own distance to the
 * nearest level, from its height and slope. Every fifth line is heavier, and lines fade where they
 * would run together.
 */
public record ContourLayer(double intervalMetres) implements ShadeLayer {
  public static final int BROWN = 0x5a3214;
  public static final int INDEX_EVERY = 5;

  /** Heights are raised by this much, so that a lake exactly on a level gets no line across it. */
  private static final double NUDGE_METRES = 0.02;

  @Override
  public void paint(ShadePatch patch) {
    for (int i = 0; i < patch.metres.length; i++) {
      double metresPerPixel = patch.rise(i) * patch.pixelMetres();
      if (metresPerPixel > 0) {
        double levels = (patch.metres[i] + NUDGE_METRES) / intervalMetres;
        double apartPixels = intervalMetres / metresPerPixel;
        double fine = cover(levels, apartPixels, 0.9) * 0.6;
        double index = cover(levels / INDEX_EVERY, apartPixels * INDEX_EVERY, 1.5) * 0.85;
        patch.blend(i, BROWN, (float) Math.max(fine, index));
      }
    }
  }

  private static double cover(double levels, double apartPixels, double widthPixels) {
    double offPixels = Math.abs(levels - Math.rint(levels)) * apartPixels;
    return clamp(widthPixels / 2 + 0.5 - offPixels) * clamp((apartPixels - 1.5) / 2);
  }

  private static double clamp(double share) {
    return Math.max(0, Math.min(1, share));
  }
}
