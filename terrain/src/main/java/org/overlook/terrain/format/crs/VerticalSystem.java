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
public record VerticalSystem(Optional<HeightUnit> unit, boolean depths) {
  static final VerticalSystem UNSTATED = heightsIn(Optional.empty());

  static VerticalSystem heightsIn(Optional<HeightUnit> unit) {
    return new VerticalSystem(unit, false);
  }

  static VerticalSystem of(CoordinateReferenceSystem system) {
    return Optional.ofNullable(CRS.getVerticalCRS(system))
        .map(it -> it.getCoordinateSystem().getAxis(0))
        .map(
            axis ->
                new VerticalSystem(
                    HeightUnit.ofLength(Epsg.metresIn(axis.getUnit())),
                    axis.getDirection().equals(AxisDirection.DOWN)))
        .orElse(UNSTATED);
  }

  /** Returns this, or {@code other} if this says nothing about heights. */
  public VerticalSystem or(VerticalSystem other) {
    return equals(UNSTATED) ? other : this;
  }
}
