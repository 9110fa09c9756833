package org.overlook.terrain.shade;

/** Colours the ground by the way that it faces. Level ground faces no way, and is grey. */
public final class AspectTint implements ShadeLayer {
  /**
   * The colours clockwise from north: dark blue, pale cyan, yellow, brown. No two differ only in
   * red and green, so colour-blind eyes can tell them apart.
   */
  public static final ColourRamp RAMP =
      new ColourRamp(0x4a5fb0, 0x9fd8e6, 0xf3e07a, 0xb5683a, 0x4a5fb0);

  private static final int LEVEL = 0xbdbdbd;
  private static final float LEVEL_RISE = 0.02f;

  @Override
  public void paint(ShadePatch patch) {
    for (int i = 0; i < patch.metres.length; i++) {
      double turns = Math.atan2(patch.riseEast[i], patch.riseNorth[i]) / (2 * Math.PI) + 0.5;
      patch.blend(i, LEVEL, 1);
      patch.blend(i, RAMP.at(turns), Math.min(1, patch.rise(i) / LEVEL_RISE));
    }
  }
}
