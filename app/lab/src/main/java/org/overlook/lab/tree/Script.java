package org.overlook.lab.tree;

import java.time.Duration;
import org.overlook.network.replica.Master;

/**
 * What happens to the master object. The ball bounces all the time. Once started, the avatar is
 * moved 20 times a second, then 5 times, and then not at all.
 */
final class Script {
  static final Duration FRAME = Duration.ofMillis(50);
  static final Duration PHASE = Duration.ofSeconds(5);

  private static final long PHASE_FRAMES = PHASE.dividedBy(FRAME);
  private static final double AVATAR_STEP = 0.05;
  private static final long BOUNCE_NANOS = (long) (Subject.flightSeconds(Subject.BALL_SPEED) * 1e9);

  private final Subject subject;
  private final Master<Double> master;
  private double state;
  private long timeNanos;
  private boolean started;
  private long frames;

  Script(Subject subject, Master<Double> master, long nowNanos) {
    this.subject = subject;
    this.master = master;
    set(subject == Subject.BALL ? Subject.BALL_SPEED : 0, nowNanos);
  }

  void start() {
    started = true;
  }

  /** Says whether the object has a new state. */
  boolean frame(long nowNanos) {
    if (subject == Subject.BALL) {
      return nowNanos - timeNanos >= BOUNCE_NANOS && set(state, timeNanos + BOUNCE_NANOS);
    } else if (!started) {
      return false;
    }
    long frame = frames++;
    boolean moved = frame < PHASE_FRAMES || (frame < 2 * PHASE_FRAMES && frame % 4 == 0);
    return moved && set(state + AVATAR_STEP, nowNanos);
  }

  double position(long nowNanos) {
    return subject.position(state, nowNanos - timeNanos);
  }

  private boolean set(double newState, long newTimeNanos) {
    state = newState;
    timeNanos = newTimeNanos;
    master.set(state, false, timeNanos);
    return true;
  }
}
