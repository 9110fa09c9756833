package org.overlook.network.tree;

/** A wait that doubles with each failure, and starts again after five minutes without one. */
final class Backoff {
  private static final long FORGOTTEN_NANOS = 300_000_000_000L;

  private final long firstNanos;
  private final long longestNanos;
  private int failures;
  private long untilNanos;

  Backoff(long firstNanos, long longestNanos) {
    this.firstNanos = firstNanos;
    this.longestNanos = longestNanos;
  }

  /** Starts a wait. A failure during a wait is taken to have the same cause, and is not counted. */
  void fail(long nowNanos) {
    if (!isWaiting(nowNanos)) {
      failures = nowNanos - untilNanos > FORGOTTEN_NANOS ? 1 : failures + 1;
      untilNanos = nowNanos + Math.min(longestNanos, firstNanos << Math.min(failures - 1, 10));
    }
  }

  void succeed() {
    failures = 0;
  }

  boolean isWaiting(long nowNanos) {
    return failures > 0 && nowNanos - untilNanos < 0;
  }

  int failures() {
    return failures;
  }
}
