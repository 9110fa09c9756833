package org.overlook.vrml;

import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.Stream;

/** The smallest box along the axes that holds some points. */
public record Bounds(Vec low, Vec high) {
  /** The bounds of some points. With no points, it is a box of no size. */
  public static Bounds of(Stream<Vec> points) {
    return points
        .map(p -> new Bounds(p, p))
        .reduce(Bounds::with)
        .orElse(new Bounds(Vec.ZERO, Vec.ZERO));
  }

  public static Bounds of(List<MeshPart> parts) {
    return of(parts.stream().flatMap(MeshPart::points));
  }

  public Vec size() {
    return high.minus(low);
  }

  public Vec centre() {
    return low.plus(high).times(0.5);
  }

  public double longestSide() {
    Vec size = size();
    return Math.max(size.x(), Math.max(size.y(), size.z()));
  }

  private Bounds with(Bounds other) {
    return new Bounds(each(Math::min, low, other.low), each(Math::max, high, other.high));
  }

  private static Vec each(DoubleBinaryOperator pick, Vec a, Vec b) {
    return new Vec(
        pick.applyAsDouble(a.x(), b.x()),
        pick.applyAsDouble(a.y(), b.y()),
        pick.applyAsDouble(a.z(), b.z()));
  }
}
