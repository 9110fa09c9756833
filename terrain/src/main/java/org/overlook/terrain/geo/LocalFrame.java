package org.overlook.terrain.geo;

import net.sf.geographiclib.GeodesicData;

/**
 * A flat east-north frame in true metres around one place: the azimuthal equidistant projection.
 * Within 100 km of the origin on the Earth, no length is more than 0.005% out.
 */
public record LocalFrame(Place origin, Body body) {
  /** A frame on the Earth. */
  public LocalFrame(Place origin) {
    this(origin, Body.EARTH);
  }

  public MapPoint toMap(Place place) {
    GeodesicData line =
        body.geodesic()
            .Inverse(
                origin.latitudeDegrees(),
                origin.longitudeDegrees(),
                place.latitudeDegrees(),
                place.longitudeDegrees());
    double azimuth = Math.toRadians(line.azi1);
    return new MapPoint(line.s12 * Math.sin(azimuth), line.s12 * Math.cos(azimuth));
  }

  public Place toPlace(MapPoint point) {
    GeodesicData line = lineTo(point);
    return new Place(line.lat2, line.lon2);
  }

  /**
   * What to add to a heading in this frame to get the true heading at a point. The two differ
   * because meridians converge.
   */
  public double convergenceDegrees(MapPoint point) {
    GeodesicData line = lineTo(point);
    return Math.IEEEremainder(line.azi2 - line.azi1, 360);
  }

  private GeodesicData lineTo(MapPoint point) {
    return body.geodesic()
        .Direct(
            origin.latitudeDegrees(),
            origin.longitudeDegrees(),
            Math.toDegrees(Math.atan2(point.east(), point.north())),
            Math.hypot(point.east(), point.north()));
  }
}
