package org.overlook.vrml;

import java.util.ArrayList;
import java.util.List;

/**
 * Cuts a polygon into triangles, by clipping ears. Every face goes through it, because exporters
 * label concave faces as convex.
 */
final class EarClipper {
  private EarClipper() {}

  /** A polygon's unit normal, or zero if it has no area. The polygon need not be flat. */
  static Vec normal(List<Corner> polygon) {
    Vec first = polygon.get(0).point();
    Vec sum = Vec.ZERO;
    for (int i = 2; i < polygon.size(); i++) {
      sum =
          sum.plus(
              polygon.get(i - 1).point().minus(first).cross(polygon.get(i).point().minus(first)));
    }
    return sum.unit();
  }

  static List<Triangle> clip(List<Corner> polygon, Vec normal, ReadBudget budget)
      throws VrmlException {
    List<Corner> left = new ArrayList<>(polygon);
    List<Triangle> triangles = new ArrayList<>();
    int at = 0;
    int tried = 0;
    while (left.size() >= 3) {
      int size = left.size();
      budget.spend(ReadBudget.Limit.STEPS, 2L * size);
      at %= size;
      Triangle ear =
          new Triangle(left.get(at), left.get((at + 1) % size), left.get((at + 2) % size));
      // A polygon that crosses itself may have no ear.
      if (size == 3 || tried++ == size || isEar(ear, left, normal)) {
        triangles.add(ear);
        left.remove((at + 1) % size);
        tried = 0;
      } else {
        at++;
      }
    }
    return triangles;
  }

  private static boolean isEar(Triangle ear, List<Corner> polygon, Vec normal) {
    Vec a = ear.a().point();
    Vec b = ear.b().point();
    Vec c = ear.c().point();
    double turn = turn(a, b, c, normal);
    if (turn <= 0) {
      return turn == 0;
    }
    for (Corner corner : polygon) {
      Vec p = corner.point();
      if (turn(c, a, p, normal) >= 0
          && turn(a, b, p, normal) >= 0
          && turn(b, c, p, normal) >= 0
          && !(p.equals(a) || p.equals(b) || p.equals(c))) {
        return false;
      }
    }
    return true;
  }

  private static double turn(Vec a, Vec b, Vec c, Vec normal) {
    return b.minus(a).cross(c.minus(a)).dot(normal);
  }
}
