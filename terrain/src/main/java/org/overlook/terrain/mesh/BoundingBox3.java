package org.overlook.terrain.mesh;

import org.overlook.terrain.geo.Vector3;

/** A box along the axes of the local frame. */
record BoundingBox3(Vector3 centre, Vector3 half) {
  /** The shortest way from a point to the box; zero inside it. */
  Vector3 gapFrom(Vector3 point) {
    Vector3 offset = point.minus(centre);
    return new Vector3(
        Math.max(0, Math.abs(offset.east()) - half.east()),
        Math.max(0, Math.abs(offset.north()) - half.north()),
        Math.max(0, Math.abs(offset.up()) - half.up()));
  }

  /** One of the eight corners. */
  Vector3 corner(int index) {
    return centre.plus(
        new Vector3(
            (index & 1) == 0 ? -half.east() : half.east(),
            (index & 2) == 0 ? -half.north() : half.north(),
            (index & 4) == 0 ? -half.up() : half.up()));
  }

  /** How far the box reaches from a point in a direction. */
  double farthestAlong(Vector3 direction, Vector3 from) {
    return centre.minus(from).dot(direction)
        + half.east() * Math.abs(direction.east())
        + half.north() * Math.abs(direction.north())
        + half.up() * Math.abs(direction.up());
  }
}
