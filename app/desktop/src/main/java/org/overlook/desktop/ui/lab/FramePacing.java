package org.overlook.desktop.ui.lab;

import java.time.Duration;

/**
 * Decides when the lab shows its next frame. Every frame is shown, each for the same number of
 * screen refreshes, so that any stutter comes from the sync method. A slow computer plays slowly
 * instead.
 */
final class FramePacing {
  /** A little under half of a pulse at 60 a second, so that a period rounds to whole pulses. */
  private static final long EARLY_NANOS = 7_000_000;

  private static final int SLOW_MOTION = 4;

  private long lastNanos;
  private double typicalPeriods = 1;

  FramePacing(long nowNanos) {
    lastNanos = nowNanos;
  }

  boolean isDue(long nowNanos, Duration period, boolean slowly) {
    long sinceNanos = nowNanos - lastNanos;
    if (sinceNanos < period.toNanos() * (slowly ? SLOW_MOTION : 1) - EARLY_NANOS) {
      return false;
    }
    lastNanos = nowNanos;
    // A pause or one slow frame says little about the speed, so it counts as three typical ones at
    // most.
    double periods = Math.min((double) sinceNanos / period.toNanos(), 3 * typicalPeriods);
    typicalPeriods += 0.1 * (periods - typicalPeriods);
    return true;
  }

  /** The speed of playback, to the nearest 10%. */
  long percentOfRealSpeed() {
    return 10 * Math.max(1, Math.round(10 / typicalPeriods));
  }
}
