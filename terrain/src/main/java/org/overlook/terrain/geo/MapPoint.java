package org.overlook.terrain.geo;

import java.util.List;

/** A point of a terrain's local frame, in metres east and north of its origin. */
public record MapPoint(double east, double north) {
  public double distanceTo(MapPoint other) {
    return Math.hypot(east - other.east, north - other.north);
  }

  /** The point at a share of the way from this one to another. */
  public MapPoint towards(MapPoint other, double share) {
    return new MapPoint(east + share * (other.east - east), north + share * (other.north - north));
  }

  /** The length of the line through some points. */
  public static double lengthOf(List<MapPoint> line) {
    double metres = 0;
    for (int i = 1; i < line.size(); i++) {
      metres += line.get(i - 1).distanceTo(line.get(i));
    }
    return metres;
  }
}
