package org.overlook.terrain.shade;

/** One colour, 0xRRGGBB, over everything. */
public record UniformTint(int rgb, float opacity) implements ShadeLayer {
  @Override
  public void paint(ShadePatch patch) {
    for (int i = 0; i < patch.metres.length; i++) {
      patch.blend(i, rgb, opacity);
    }
  }
}
