package org.overlook.terrain.geo;

/** A point or direction of the local frame, in metres. For a point, up is above sea level. */
public record Vector3(double east, double north, double up) {
  public static final Vector3 ZERO = new Vector3(0, 0, 0);

  /** The unit vector with a heading clockwise from north and a pitch above the horizon. */
  public static Vector3 towards(double headingDegrees, double pitchDegrees) {
    double heading = Math.toRadians(headingDegrees);
    double pitch = Math.toRadians(pitchDegrees);
    double level = Math.cos(pitch);
    return new Vector3(Math.sin(heading) * level, Math.cos(heading) * level, Math.sin(pitch));
  }

  public Vector3 plus(Vector3 other) {
    return new Vector3(east + other.east, north + other.north, up + other.up);
  }

  public Vector3 minus(Vector3 other) {
    return new Vector3(east - other.east, north - other.north, up - other.up);
  }

  public Vector3 times(double factor) {
    return new Vector3(east * factor, north * factor, up * factor);
  }

  public double dot(Vector3 other) {
    return east * other.east + north * other.north + up * other.up;
  }

  public Vector3 cross(Vector3 other) {
    return new Vector3(
        north * other.up - up * other.north,
        up * other.east - east * other.up,
        east * other.north - north * other.east);
  }

  public double length() {
    return Math.sqrt(dot(this));
  }

  public Vector3 unit() {
    return times(1 / length());
  }

  public Vector3 withUp(double metres) {
    return new Vector3(east, north, metres);
  }

  /** The same vector with its height multiplied, as under vertical exaggeration. */
  public Vector3 stretched(double factor) {
    return withUp(up * factor);
  }

  public MapPoint onMap() {
    return new MapPoint(east, north);
  }
}
