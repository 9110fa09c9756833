package org.overlook.terrain.shade;

/** Colours the ground darker and redder as it grows steeper. */
public final class SlopeTint implements ShadeLayer {
  public static final ColourRamp RAMP =
      new ColourRamp(0xf7f3d8, 0xf3cf6b, 0xe8894a, 0xbf4a5a, 0x6f2a72);

  /** The slope at the ramp's dark end. */
  public static final double STEEPEST_DEGREES = 48;

  @Override
  public void paint(ShadePatch patch) {
    for (int i = 0; i < patch.metres.length; i++) {
      patch.blend(i, RAMP.at(Math.toDegrees(Math.atan(patch.rise(i))) / STEEPEST_DEGREES), 1);
    }
  }
}
