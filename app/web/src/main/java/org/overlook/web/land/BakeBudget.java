package org.overlook.web.land;

import java.util.concurrent.Callable;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Says when a look that keeps changing, such as one with a running sun, may take its next step. The
 * whole class steps together, so it shares the bake, and seldom enough that baking takes about a
 * quarter of one core.
 */
final class BakeBudget {
  private static final long SHORTEST_STEP_NANOS = 1_000_000_000;
  private static final long LONGEST_STEP_NANOS = 30_000_000_000L;
  private static final int REST_FACTOR = 4;

  /** Long enough for every seat to have a frame. */
  private static final long OPEN_NANOS = 100_000_000;

  private final AtomicLong spentNanos = new AtomicLong();
  private boolean everOpened;
  private long openedNanos;

  /** Whether a changing look may step now. The gateway's thread calls it. */
  boolean allowsStep(long nowNanos) {
    long wait =
        Math.max(SHORTEST_STEP_NANOS, Math.min(LONGEST_STEP_NANOS, REST_FACTOR * spentNanos.get()));
    if (!everOpened || nowNanos - openedNanos >= wait) {
      everOpened = true;
      openedNanos = nowNanos;
      spentNanos.set(0);
    }
    return nowNanos - openedNanos < OPEN_NANOS;
  }

  void spend(long nanos) {
    spentNanos.addAndGet(nanos);
  }

  /** The same workers, with the time of what they are given counted. */
  Executor timing(Executor workers) {
    return task ->
        workers.execute(
            () -> {
              long start = System.nanoTime();
              task.run();
              spend(System.nanoTime() - start);
            });
  }

  /** The same work, with its time counted. */
  <T> Callable<T> timed(Callable<T> work) {
    return () -> {
      long start = System.nanoTime();
      try {
        return work.call();
      } finally {
        spend(System.nanoTime() - start);
      }
    };
  }
}
