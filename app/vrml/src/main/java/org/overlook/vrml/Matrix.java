package org.overlook.vrml;

import java.util.function.UnaryOperator;

/** An affine map, as the places to which it takes the three axes and the origin. */
public record Matrix(Vec x, Vec y, Vec z, Vec origin) {
  public static final Matrix IDENTITY = translation(Vec.ZERO);

  public static Matrix translation(Vec by) {
    return new Matrix(Vec.X, Vec.Y, Vec.Z, by);
  }

  public static Matrix scale(Vec by) {
    return new Matrix(Vec.X.times(by.x()), Vec.Y.times(by.y()), Vec.Z.times(by.z()), Vec.ZERO);
  }

  /** A right-handed rotation. An axis of zero gives none, since exporters write it to mean that. */
  public static Matrix rotation(Vec axis, double radians) {
    Vec unit = axis.unit();
    if (unit.equals(Vec.ZERO)) {
      return IDENTITY;
    }
    double cos = Math.cos(radians);
    double sin = Math.sin(radians);
    UnaryOperator<Vec> turn =
        v -> v.times(cos).plus(unit.cross(v).times(sin)).plus(unit.times(unit.dot(v) * (1 - cos)));
    return new Matrix(turn.apply(Vec.X), turn.apply(Vec.Y), turn.apply(Vec.Z), Vec.ZERO);
  }

  /** The map that applies {@code first}, then this. */
  public Matrix times(Matrix first) {
    return new Matrix(
        direction(first.x), direction(first.y), direction(first.z), point(first.origin));
  }

  public Vec point(Vec point) {
    return direction(point).plus(origin);
  }

  /** Transforms a triangle, and keeps it facing outwards even under uneven scaling or mirroring. */
  public Triangle apply(Triangle triangle) {
    double hand = x.cross(y).dot(z) < 0 ? -1 : 1;
    Matrix cofactors = new Matrix(y.cross(z), z.cross(x), x.cross(y), Vec.ZERO);
    Triangle moved =
        triangle.map(
            corner ->
                corner.at(
                    point(corner.point()),
                    cofactors.direction(corner.normal()).unit().times(hand)));
    return hand > 0 ? moved : new Triangle(moved.a(), moved.c(), moved.b());
  }

  private Vec direction(Vec v) {
    return x.times(v.x()).plus(y.times(v.y())).plus(z.times(v.z()));
  }
}
