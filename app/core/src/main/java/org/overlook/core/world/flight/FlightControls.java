package org.overlook.core.world.flight;

/** What the pilot holds, each from -1 to 1: nose up, right wing down, nose right, and faster. */
public record FlightControls(double pitch, double roll, double yaw, double throttle) {
  public static final FlightControls RELEASED = new FlightControls(0, 0, 0, 0);

  public FlightControls {
    pitch = limited(pitch);
    roll = limited(roll);
    yaw = limited(yaw);
    throttle = limited(throttle);
  }

  /** The sum of two inputs, such as the keys and the mouse. */
  public FlightControls plus(FlightControls other) {
    return new FlightControls(
        pitch + other.pitch, roll + other.roll, yaw + other.yaw, throttle + other.throttle);
  }

  private static double limited(double value) {
    // Adding zero turns -0.0 into 0.0, which a record's equals tells apart.
    return Math.max(-1, Math.min(1, value)) + 0.0;
  }
}
