package org.overlook.core.world.flight;

import java.util.Random;
import org.overlook.terrain.geo.Vector3;

/**
 * The flights that following is measured on: 300 mph, clear of the ground, by the real controls.
 */
public final class TestFlight {
  public static final double METRES_PER_SECOND = 134.1;

  /** More than it takes to turn round at full yaw. */
  private static final double TURNING_ROOM_METRES = 800;

  /** What the hand on the controls does. */
  public enum Kind {
    /** The Whiskey paper's test: left yaw, held. */
    CIRCLE,
    /** Left, right or no yaw, changed every 0.3 to 2.5 s, turning back before the edge. */
    WANDER
  }

  private final Kind kind;
  private final Pilot pilot;
  private final Random random;
  private double yaw = -1;
  private double secondsToChange;

  /** Puts the pilot in an aircraft over the middle of the terrain. */
  public TestFlight(Kind kind, Pilot pilot, long seed) {
    this.kind = kind;
    this.pilot = pilot;
    this.random = new Random(seed);
    Vector3 start = new Vector3(0, 0, pilot.airspace().highestGroundMetres() + 300);
    pilot.jumpTo(AircraftView.level(start, 0, METRES_PER_SECOND));
    steer();
  }

  /** Flies on, and then sets the controls for the time to come. */
  public void advance(double seconds) {
    pilot.advance(seconds);
    secondsToChange -= seconds;
    steer();
  }

  private void steer() {
    if (kind == Kind.WANDER) {
      if (secondsToChange <= 0) {
        yaw = random.nextInt(3) - 1;
        secondsToChange = 0.3 + 2.2 * random.nextDouble();
      }
      Pose pose = pilot.view().pose();
      Vector3 out = pose.position().withUp(0);
      boolean nearEdge = out.length() > pilot.airspace().innerRadiusMetres() - TURNING_ROOM_METRES;
      if (nearEdge && out.dot(pose.forward()) > -0.5 * out.length()) {
        yaw = out.dot(pose.right()) > 0 ? -1 : 1;
      }
    }
    pilot.hold(new FlightControls(0, 0, yaw, 0));
  }
}
