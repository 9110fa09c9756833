package org.overlook.terrain.overlay;

import java.util.OptionalInt;

/**
 * The colours that a file gives a feature, as 0xRRGGBB.
 *
 * @param fillOpacity from 0, for a polygon that is only an outline, to 1
 */
public record FeatureStyle(
    OptionalInt point, OptionalInt line, OptionalInt fill, double fillOpacity) {
  public static final FeatureStyle PLAIN = of(OptionalInt.empty());

  /** One colour for everything. */
  public static FeatureStyle of(OptionalInt rgb) {
    return new FeatureStyle(rgb, rgb, rgb, 1);
  }
}
