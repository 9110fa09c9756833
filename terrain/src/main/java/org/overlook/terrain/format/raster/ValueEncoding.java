package org.overlook.terrain.format.raster;

import java.util.Optional;
import org.overlook.terrain.geo.HeightUnit;

/**
 * What a file says its values mean: a height is {@code value * scale + offset} units.
 *
 * @param bands how many layers of values there are; the first is read
 * @param voidValue the value that marks a void, before scaling; NaN if the file names none
 * @param unitName as the file spells it; empty if it names none
 */
public record ValueEncoding(
    SampleType type, int bands, double voidValue, double scale, double offset, String unitName) {
  public static ValueEncoding unscaled(
      SampleType type, double voidValue, Optional<HeightUnit> unit) {
    return new ValueEncoding(type, 1, voidValue, 1, 0, unit.map(HeightUnit::label).orElse(""));
  }

  public Optional<HeightUnit> unit() {
    return HeightUnit.named(unitName);
  }
}
