package org.overlook.bench.classroom;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;

/** Calls a task at a steady rate on a thread of its own, with the time that each call is for. */
public final class Ticker implements AutoCloseable {
  private final Thread thread;
  private volatile boolean stopped;

  public Ticker(int hertz, LongConsumer task) {
    thread = new Thread(() -> run(1_000_000_000L / hertz, task), hertz + " Hz");
    thread.setDaemon(true);
    thread.start();
  }

  /** Waits for a condition, and says whether it came in time. */
  public static boolean until(BooleanSupplier condition, Duration timeout) {
    long endNanos = System.nanoTime() + timeout.toNanos();
    while (!condition.getAsBoolean()) {
      if (System.nanoTime() - endNanos > 0) {
        return false;
      }
      LockSupport.parkNanos(50_000_000);
    }
    return true;
  }

  /** Blocks for a length of time, while a measurement runs. */
  public static void sleep(Duration length) {
    until(() -> false, length);
  }

  @Override
  public void close() {
    stopped = true;
    until(() -> !thread.isAlive(), Duration.ofMinutes(1));
  }

  private void run(long periodNanos, LongConsumer task) {
    long dueNanos = System.nanoTime();
    while (!stopped) {
      dueNanos += Math.max(1, (System.nanoTime() - dueNanos) / periodNanos) * periodNanos;
      while (dueNanos - System.nanoTime() > 0) {
        LockSupport.parkNanos(dueNanos - System.nanoTime());
      }
      task.accept(dueNanos);
    }
  }
}
