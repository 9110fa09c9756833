package org.overlook.web.land;

import org.overlook.core.world.flight.Pose;
import org.overlook.terrain.geo.Vector3;

/** Rounds what a page only draws to hundredths, which keeps its JSON short. */
final class Rounded {
  private Rounded() {}

  static Vector3 point(Vector3 point) {
    return new Vector3(number(point.east()), number(point.north()), number(point.up()));
  }

  static Pose pose(Pose pose) {
    return new Pose(
        point(pose.position()),
        number(pose.headingDegrees()),
        number(pose.pitchDegrees()),
        number(pose.rollDegrees()));
  }

  private static double number(double value) {
    return Math.rint(100 * value) / 100;
  }
}
