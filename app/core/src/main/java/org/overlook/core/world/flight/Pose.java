package org.overlook.core.world.flight;

import org.overlook.terrain.geo.Vector3;

/**
 * Where something is and how it is turned, in the local frame. Heading is clockwise from north,
 * pitch is above the horizon, and roll is positive with the right wing down.
 */
public record Pose(
    Vector3 position, double headingDegrees, double pitchDegrees, double rollDegrees) {

  public Vector3 forward() {
    return Vector3.towards(headingDegrees, pitchDegrees);
  }

  public Vector3 right() {
    Vector3 level = Vector3.towards(headingDegrees + 90, 0);
    double roll = Math.toRadians(rollDegrees);
    return level.times(Math.cos(roll)).minus(level.cross(forward()).times(Math.sin(roll)));
  }

  public Vector3 top() {
    return right().cross(forward());
  }

  public Pose at(Vector3 elsewhere) {
    return new Pose(elsewhere, headingDegrees, pitchDegrees, rollDegrees);
  }

  /** A share of the way to another pose, turning the shorter way. */
  public Pose towards(Pose other, double share) {
    return new Pose(
        position.plus(other.position.minus(position).times(share)),
        compass(
            headingDegrees
                + share * Math.IEEEremainder(other.headingDegrees - headingDegrees, 360)),
        pitchDegrees + share * (other.pitchDegrees - pitchDegrees),
        rollDegrees + share * (other.rollDegrees - rollDegrees));
  }

  /** The same heading, from 0 up to 360. */
  public static double compass(double headingDegrees) {
    double wrapped = headingDegrees - 360 * Math.floor(headingDegrees / 360);
    return wrapped < 360 ? wrapped : 0;
  }
}
