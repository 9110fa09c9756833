package org.overlook.terrain.mesh;

import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Vector3;

/**
 * A multiplier of a chunk's tolerance that varies linearly over the map. The far side of a chunk
 * looks smaller than the near side, and so needs fewer triangles.
 */
record ToleranceScale(double atOrigin, double perEast, double perNorth) {
  static final ToleranceScale EVEN = new ToleranceScale(1, 0, 0);

  /** A scale in proportion to the distance from an eye, and 1 at the near side of the box. */
  static ToleranceScale seenFrom(Vector3 eye, BoundingBox3 bounds) {
    Vector3 away = bounds.centre().minus(eye).unit();
    BoundingBox3 level = new BoundingBox3(bounds.centre(), bounds.half().withUp(0));
    double nearest = -level.farthestAlong(away.times(-1), eye);
    if (!(nearest > level.half().length())) {
      return EVEN;
    }
    double origin = new Vector3(0, 0, bounds.centre().up()).minus(eye).dot(away);
    return new ToleranceScale(origin / nearest, away.east() / nearest, away.north() / nearest);
  }

  double at(MapPoint point) {
    return atOrigin + perEast * point.east() + perNorth * point.north();
  }
}
