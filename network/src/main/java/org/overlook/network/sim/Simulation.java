package org.overlook.network.sim;

import java.time.Duration;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.SplittableRandom;

/**
 * Virtual time and seeded randomness. The same seed and the same calls always give the same run.
 */
public final class Simulation {
  private record Due(long timeNanos, long order, Runnable action) {}

  private final Queue<Due> agenda =
      new PriorityQueue<>(Comparator.comparingLong(Due::timeNanos).thenComparingLong(Due::order));
  private final SplittableRandom random;
  private long nowNanos;
  private long scheduled;

  public Simulation(long seed) {
    this.random = new SplittableRandom(seed);
  }

  /** The true time, which no machine knows. */
  public long nowNanos() {
    return nowNanos;
  }

  /** A new, independent random generator. */
  public SplittableRandom random() {
    return random.split();
  }

  public void runFor(Duration duration) {
    long endNanos = nowNanos + duration.toNanos();
    while (!agenda.isEmpty() && agenda.element().timeNanos() <= endNanos) {
      Due next = agenda.remove();
      nowNanos = next.timeNanos();
      next.action().run();
    }
    nowNanos = endNanos;
  }

  void at(long timeNanos, Runnable action) {
    agenda.add(new Due(timeNanos, scheduled++, action));
  }
}
