package org.overlook.desktop.ui;

import java.util.OptionalInt;

/** Picks the screen's pulses that make frames, so that they come to a chosen rate and no more. */
final class FrameCap {
  /** A pulse that is only just early is nearer to the right time than the next will be. */
  private static final long EARLY_NANOS = 4_000_000;

  private long dueNanos;

  FrameCap(long nowNanos) {
    dueNanos = nowNanos;
  }

  boolean admits(long nowNanos, OptionalInt framesASecond) {
    if (framesASecond.isEmpty()) {
      dueNanos = nowNanos;
      return true;
    }
    if (dueNanos - nowNanos > EARLY_NANOS) {
      return false;
    }
    // Lateness is made up for, to keep the rate, but never with a burst.
    long periodNanos = 1_000_000_000 / framesASecond.getAsInt();
    dueNanos = nowNanos - Math.min(nowNanos - dueNanos, periodNanos / 2) + periodNanos;
    return true;
  }
}
