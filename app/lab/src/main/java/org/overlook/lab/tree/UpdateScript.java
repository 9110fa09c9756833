package org.overlook.lab.tree;

import java.time.Duration;
import org.overlook.network.replica.Master;

/**
 * What happens to the master object. The ball bounces all the time. Once started, the avatar is
 * moved 20 times a second, then 5 times, and then not at all.
 */
final class UpdateScript {
  static final Duration FRAME = Duration.ofMillis(50);
  static final Duration PHASE = Duration.ofSeconds(5);

  private static final long PHASE_FRAMES = PHASE.dividedBy(FRAME);
  private static final double AVATAR_STEP = 0.05;
  private static final long BOUNCE_NANOS =
      (long) (TestObject.flightSeconds(TestObject.BALL_SPEED) * 1e9);

  private final TestObject testObject;
  private final Master<Double> master;
  private double state;
  private long timeNanos;
  private boolean started;
  private long frames;

  UpdateScript(TestObject testObject, Master<Double> master, long nowNanos) {
    this.testObject = testObject;
    this.master = master;
    set(testObject == TestObject.BALL ? TestObject.BALL_SPEED : 0, nowNanos);
  }

  void start() {
    started = true;
  }

  /** Says whether the object has a new state. */
  boolean frame(long nowNanos) {
    if (testObject == TestObject.BALL) {
      return nowNanos - timeNanos >= BOUNCE_NANOS && set(state, timeNanos + BOUNCE_NANOS);
    } else if (!started) {
      return false;
    }
    long frame = frames++;
    boolean moved = frame < PHASE_FRAMES || (frame < 2 * PHASE_FRAMES && frame % 4 == 0);
    return moved && set(state + AVATAR_STEP, nowNanos);
  }

  double position(long nowNanos) {
    return testObject.position(state, nowNanos - timeNanos);
  }

  private boolean set(double newState, long newTimeNanos) {
    state = newState;
    timeNanos = newTimeNanos;
    master.set(state, false, timeNanos);
    return true;
  }
}
