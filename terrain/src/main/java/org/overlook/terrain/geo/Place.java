package org.overlook.terrain.geo;

/** A place on the WGS84 ellipsoid, or on another {@link Body} if its terrain is. */
public record Place(double latitudeDegrees, double longitudeDegrees) {
  public Place {
    if (!(Math.abs(latitudeDegrees) <= 90)) {
      throw new IllegalArgumentException("Latitude must be between -90 and 90: " + latitudeDegrees);
    }
    if (!(Math.abs(longitudeDegrees) <= 180)) {
      throw new IllegalArgumentException(
          "Longitude must be between -180 and 180: " + longitudeDegrees);
    }
  }
}
