package org.overlook.terrain.shade;

import org.overlook.terrain.grid.HeightGrid;

/** Colours lost ground red and gained ground blue. Where either survey has a void, it is grey. */
public final class ChangeTint implements ShadeLayer {
  /** From the most lost to the most gained. */
  public static final ColourRamp RAMP =
      new ColourRamp(0x8e1b12, 0xe8825a, 0xf5f3ee, 0x67a9cf, 0x14457f);

  private static final int UNKNOWN = 0x8c8c8c;

  private final HeightGrid difference;

  public ChangeTint(HeightGrid difference) {
    this.difference = difference;
  }

  /**
   * The change in metres at a position along the ramp, from 0 to 1. The scale is not linear: small
   * changes are spread out, or they would not show.
   */
  public double metresAt(double share) {
    double signed = 2 * share - 1;
    return signed * Math.abs(signed) * greatestMetres();
  }

  /** The position along the ramp of a change: the inverse of {@link #metresAt}. */
  public double shareAt(double metres) {
    return share(metres, greatestMetres());
  }

  @Override
  public void paint(ShadePatch patch) {
    PixelWindow window = patch.window();
    double greatest = greatestMetres();
    for (int y = 0; y < window.height(); y++) {
      for (int x = 0; x < window.width(); x++) {
        double metres = difference.interpolate(window.column(x), window.row(y));
        double share = share(metres, greatest);
        patch.blend(y * window.width() + x, Double.isNaN(metres) ? UNKNOWN : RAMP.at(share), 1);
      }
    }
  }

  private static double share(double metres, double greatest) {
    return 0.5 + Math.copySign(Math.sqrt(Math.abs(metres) / greatest), metres) / 2;
  }

  private double greatestMetres() {
    return Math.max(
        1, Math.max(-difference.summary().minMetres(), difference.summary().maxMetres()));
  }
}
