package org.overlook.desktop.ui;

import java.util.OptionalInt;

/** Limits the frame rate, by choosing which of JavaFX's pulses make a frame. */
final class FrameCap {
  /** A pulse this early still counts: it is nearer to the due time than the next will be. */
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
    // A late frame brings the next one forward to keep the rate, by half a period at most.
    long periodNanos = 1_000_000_000 / framesASecond.getAsInt();
    dueNanos = nowNanos - Math.min(nowNanos - dueNanos, periodNanos / 2) + periodNanos;
    return true;
  }
}
