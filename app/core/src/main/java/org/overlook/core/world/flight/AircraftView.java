package org.overlook.core.world.flight;

import org.overlook.terrain.geo.Vector3;

/**
 * An aircraft that a beginner cannot crash or stall. Rates of turn, in degrees a second, ease
 * towards what the controls ask; a bank turns it, and levels itself when released.
 */
public record AircraftView(
    Pose pose,
    double speedMetresPerSecond,
    double yawRate,
    double pitchRate,
    FlightControls controls,
    boolean cockpit)
    implements View {

  private static final double STEP_SECONDS = 1.0 / 120;
  private static final double DAMPING_SECONDS = 0.3;
  private static final double FULL_YAW_RATE = 30;
  private static final double FULL_PITCH_RATE = 35;
  private static final double FULL_BANK_DEGREES = 45;
  private static final double TURN_RATE_PER_BANK_DEGREE = 0.8;
  private static final double STEEPEST_DEGREES = 80;

  /**
   * The throttle scales the speed plus this, so that it works from rest, and acts gently when slow
   * and briskly when fast.
   */
  private static final double CREEP_METRES_PER_SECOND = 20;

  private static final double THROTTLE_PER_SECOND = 0.6;
  private static final double CHASE_METRES = 30;

  /** Level flight with the controls released, seen from behind. */
  public static AircraftView level(
      Vector3 position, double headingDegrees, double metresPerSecond) {
    Pose pose = new Pose(position, Pose.compass(headingDegrees), 0, 0);
    return new AircraftView(pose, metresPerSecond, 0, 0, FlightControls.RELEASED, false);
  }

  public AircraftView holding(FlightControls held) {
    return new AircraftView(pose, speedMetresPerSecond, yawRate, pitchRate, held, cockpit);
  }

  public AircraftView seenFromCockpit(boolean inside) {
    return new AircraftView(pose, speedMetresPerSecond, yawRate, pitchRate, controls, inside);
  }

  /** The same aircraft, motionless in the air. */
  public AircraftView stopped() {
    return new AircraftView(pose, 0, 0, 0, controls, cockpit);
  }

  /** How fast the heading changes, by yaw and bank together, in degrees a second. */
  public double turnRate() {
    return yawRate + pose.rollDegrees() * TURN_RATE_PER_BANK_DEGREE;
  }

  @Override
  public AircraftView after(double seconds, Airspace airspace) {
    AircraftView aircraftView = this;
    int steps = (int) Math.ceil(seconds / STEP_SECONDS);
    for (int i = 0; i < steps && !aircraftView.atRest(); i++) {
      aircraftView = aircraftView.step(seconds / steps, airspace);
    }
    return aircraftView;
  }

  @Override
  public boolean atRest() {
    return speedMetresPerSecond == 0
        && yawRate == 0
        && pitchRate == 0
        && pose.rollDegrees() == 0
        && controls.equals(FlightControls.RELEASED);
  }

  @Override
  public Pose camera(Airspace airspace) {
    if (cockpit) {
      return pose;
    }
    // The camera trails the turn, to show the aircraft's side. The lag comes from the rates, not
    // from earlier frames, so that a student's picture matches the instructor's.
    double heading = Pose.compass(pose.headingDegrees() - 0.25 * turnRate());
    double pitch = Math.max(-88, 0.85 * pose.pitchDegrees() - 0.15 * pitchRate - 9);
    Vector3 behind = pose.position().minus(Vector3.towards(heading, pitch - 7).times(CHASE_METRES));
    return new Pose(airspace.aboveGround(behind), heading, pitch, 0.2 * pose.rollDegrees());
  }

  private AircraftView step(double seconds, Airspace airspace) {
    double yaw = eased(yawRate, controls.yaw() * FULL_YAW_RATE, seconds);
    double nod = eased(pitchRate, controls.pitch() * FULL_PITCH_RATE, seconds);
    double bank = eased(pose.rollDegrees(), controls.roll() * FULL_BANK_DEGREES, seconds);
    double speed = throttled(seconds, airspace.topSpeedMetresPerSecond());
    double heading =
        pose.headingDegrees() + seconds * (turnRate() + yaw + bank * TURN_RATE_PER_BANK_DEGREE) / 2;
    double pitch = pose.pitchDegrees() + seconds * (pitchRate + nod) / 2;
    pitch = Math.max(-STEEPEST_DEGREES, Math.min(STEEPEST_DEGREES, pitch));

    Vector3 course =
        Vector3.towards((pose.headingDegrees() + heading) / 2, (pose.pitchDegrees() + pitch) / 2);
    Vector3 wanted =
        pose.position().plus(course.times(seconds * (speedMetresPerSecond + speed) / 2));
    Vector3 allowed = airspace.confine(wanted);
    if ((allowed.up() - wanted.up()) * pitch < 0) {
      pitch = eased(pitch, 0, seconds); // level off along the ground or the ceiling
    }
    Pose next = new Pose(allowed, Pose.compass(heading), pitch, bank);
    return new AircraftView(next, speed, yaw, nod, controls, cockpit);
  }

  private double throttled(double seconds, double topSpeed) {
    if (controls.throttle() == 0) {
      return speedMetresPerSecond;
    }
    double growth = Math.exp(controls.throttle() * THROTTLE_PER_SECOND * seconds);
    double speed = (speedMetresPerSecond + CREEP_METRES_PER_SECOND) * growth;
    return Math.max(0, Math.min(topSpeed, speed - CREEP_METRES_PER_SECOND));
  }

  private static double eased(double value, double goal, double seconds) {
    double gap = (value - goal) * Math.exp(-seconds / DAMPING_SECONDS);
    return Math.abs(gap) < 0.01 ? goal : goal + gap;
  }
}
