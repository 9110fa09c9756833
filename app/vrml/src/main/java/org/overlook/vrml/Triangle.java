package org.overlook.vrml;

import java.util.List;
import java.util.function.UnaryOperator;

/** Three corners, anticlockwise when seen from the front. */
public record Triangle(Corner a, Corner b, Corner c) {
  public List<Corner> corners() {
    return List.of(a, b, c);
  }

  public Triangle map(UnaryOperator<Corner> change) {
    return new Triangle(change.apply(a), change.apply(b), change.apply(c));
  }

  public Triangle back() {
    return new Triangle(a, c, b)
        .map(corner -> corner.at(corner.point(), corner.normal().times(-1)));
  }

  public double area() {
    return b.point().minus(a.point()).cross(c.point().minus(a.point())).length() / 2;
  }

  /** The mean of its corners' colours. */
  public int rgb() {
    int mean = 0;
    for (int mask : new int[] {0xff0000, 0xff00, 0xff}) {
      mean |= (((a.rgb() & mask) + (b.rgb() & mask) + (c.rgb() & mask)) / 3) & mask;
    }
    return mean;
  }
}
