package org.overlook.vrml;

/** A point or a direction in VRML's axes: x to the right, y up and z towards the viewer. */
public record Vec(double x, double y, double z) {
  public static final Vec ZERO = new Vec(0, 0, 0);
  public static final Vec X = new Vec(1, 0, 0);
  public static final Vec Y = new Vec(0, 1, 0);
  public static final Vec Z = new Vec(0, 0, 1);

  /** Adding zero turns -0 into 0, so that one place is one key in a map. */
  public Vec {
    x += 0.0;
    y += 0.0;
    z += 0.0;
  }

  public Vec plus(Vec other) {
    return new Vec(x + other.x, y + other.y, z + other.z);
  }

  public Vec minus(Vec other) {
    return new Vec(x - other.x, y - other.y, z - other.z);
  }

  public Vec times(double factor) {
    return new Vec(x * factor, y * factor, z * factor);
  }

  public double dot(Vec other) {
    return x * other.x + y * other.y + z * other.z;
  }

  public Vec cross(Vec other) {
    return new Vec(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
  }

  public double length() {
    return Math.sqrt(dot(this));
  }

  /** This direction with a length of 1, or zero if it has no direction. */
  public Vec unit() {
    double length = length();
    return length > 0 && Double.isFinite(length) ? times(1 / length) : ZERO;
  }
}
