package org.overlook.terrain.format.crs;

import org.overlook.terrain.geo.Place;

/** Where a system or a shift is meant to be used. One whose west is above its east crosses 180°. */
record AreaOfUse(double west, double south, double east, double north) {
  /** The distance to a place in degrees; zero inside the area. */
  double degreesTo(Place place) {
    double halfWidth = (east - west + (east < west ? 360 : 0)) / 2;
    double across =
        Math.abs(Math.IEEEremainder(place.longitudeDegrees() - west - halfWidth, 360)) - halfWidth;
    double along = Math.max(south - place.latitudeDegrees(), place.latitudeDegrees() - north);
    return Math.hypot(Math.max(0, across), Math.max(0, along));
  }
}
