package org.overlook.core.field.map;

import java.math.BigDecimal;
import org.overlook.terrain.geo.HeightUnit;

/** The contours of a map, counted in metres or in feet. */
public record MapContours(double interval, boolean feet) {
  public double intervalMetres() {
    return interval * unitMetres();
  }

  /** A height as a bare number in the contours' own unit. */
  public String label(double metres) {
    return BigDecimal.valueOf(Math.round(10 * metres / unitMetres()), 1)
        .stripTrailingZeros()
        .toPlainString();
  }

  public String unit() {
    return feet ? "ft" : "m";
  }

  private double unitMetres() {
    return feet ? HeightUnit.FEET.metres() : 1;
  }
}
