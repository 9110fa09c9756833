package org.overlook.terrain.format.crs;

import java.util.Optional;
import org.geotools.api.referencing.crs.CoordinateReferenceSystem;
import org.geotools.api.referencing.cs.AxisDirection;
import org.geotools.referencing.CRS;
import org.overlook.terrain.geo.HeightUnit;

/**
 * What a coordinate system says of heights.
 *
 * @param depths whether values grow downwards
 */
public record Vertical(Optional<HeightUnit> unit, boolean depths) {
  static final Vertical UNSAID = heightsIn(Optional.empty());

  static Vertical heightsIn(Optional<HeightUnit> unit) {
    return new Vertical(unit, false);
  }

  static Vertical of(CoordinateReferenceSystem system) {
    return Optional.ofNullable(CRS.getVerticalCRS(system))
        .map(it -> it.getCoordinateSystem().getAxis(0))
        .map(
            axis ->
                new Vertical(
                    HeightUnit.ofLength(Epsg.metresIn(axis.getUnit())),
                    axis.getDirection().equals(AxisDirection.DOWN)))
        .orElse(UNSAID);
  }

  /** This, unless it says nothing. */
  public Vertical or(Vertical other) {
    return equals(UNSAID) ? other : this;
  }
}
