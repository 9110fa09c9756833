package org.overlook.terrain.shade;

import org.overlook.terrain.grid.HeightGrid;
import org.overlook.terrain.grid.Terrain;

/**
 * Colours the ground by its height, from green to tan to white, and greys it where it is steep. The
 * ramp grows lighter all the way up, so it reads the same to colour-blind eyes.
 */
public final class HeightTint implements ShadeLayer {
  private static final ColourRamp LAND =
      new ColourRamp(
          0x587a50, 0x718c58, 0x929e68, 0xafa67a, 0xbba98e, 0xc2b5aa, 0xd9d4d0, 0xf4f4f4);
  private static final ColourRamp SEA = new ColourRamp(0x1d3f66, 0x33668f, 0x5b93b5);
  private static final int ROCK = 0xa0978f;

  /** The Dead Sea's shore. A grid that goes deeper than any land does holds a sea floor. */
  private static final double LOWEST_LAND_METRES = -440;

  /** Terrain that is lower than this stops short of the ramp's white end. */
  private static final double SNOWY_METRES = 2600;

  private final float lowest;
  private final float lowestLand;
  private final float perMetre;
  private final boolean hasSeas;

  public HeightTint(Terrain terrain) {
    HeightGrid.Summary heights = terrain.heights().summary();
    this.hasSeas = terrain.frame().isPresent() && terrain.body().isEarth();
    this.lowest = (float) heights.minMetres();
    this.lowestLand = hasSeas && lowest < LOWEST_LAND_METRES ? 0 : lowest;
    double range = Math.max(1e-3, heights.maxMetres() - lowestLand);
    double snowiness = Math.min(heights.maxMetres() / SNOWY_METRES, range / 1200);
    this.perMetre = (float) (Math.max(0.66, Math.min(1, snowiness)) / range);
  }

  /** The colour of level land at a height, as 0xRRGGBB. */
  public int colourAt(double metres) {
    return metres < lowestLand && lowestLand > lowest
        ? SEA.at(1 - metres / lowest)
        : LAND.at((metres - lowestLand) * perMetre);
  }

  @Override
  public void paint(ShadePatch patch) {
    for (int i = 0; i < patch.metres.length; i++) {
      float steepness =
          patch.riseEast[i] * patch.riseEast[i] + patch.riseNorth[i] * patch.riseNorth[i];
      boolean seaSurface = hasSeas && patch.metres[i] == 0 && steepness == 0;
      patch.blend(i, seaSurface ? SEA.at(0.5) : colourAt(patch.metres[i]), 1);
      patch.blend(i, ROCK, Math.max(0, Math.min(0.7f, 0.75f * (steepness - 0.25f))));
    }
  }
}
