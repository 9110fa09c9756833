package org.overlook.launcher;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * Paces a command that has no window at 30 frames a second. Ctrl-C or SIGTERM ends the frames, and
 * the program then waits until the clock is closed, so that the command can leave or end its class.
 */
final class FrameClock implements AutoCloseable {
  private static final long PERIOD_NANOS = 1_000_000_000 / 30;
  private static final long SHUTDOWN_TIMEOUT_SECONDS = 5;

  private final CountDownLatch closed = new CountDownLatch(1);
  private volatile boolean stopping;
  private boolean started;
  private long frameNanos = System.nanoTime();

  /** Waits for the next frame, and skips any that were missed. Returns false once asked to stop. */
  boolean next() {
    if (!started) {
      // Add the hook only now, so that Ctrl-C exits at once while a file is still being read.
      started = true;
      Runtime.getRuntime().addShutdownHook(new Thread(this::stopAndWait, "goodbye"));
    }
    long missed = (System.nanoTime() - frameNanos) / PERIOD_NANOS;
    frameNanos += Math.max(1, missed) * PERIOD_NANOS;
    while (frameNanos - System.nanoTime() > 0 && !Thread.currentThread().isInterrupted()) {
      LockSupport.parkNanos(frameNanos - System.nanoTime());
    }
    // The process may have been stopped while it waited.
    frameNanos += Math.max(0, (System.nanoTime() - frameNanos) / PERIOD_NANOS) * PERIOD_NANOS;
    return !stopping && !Thread.currentThread().isInterrupted();
  }

  /** The time that the present frame is for. */
  long frameNanos() {
    return frameNanos;
  }

  double secondsSince(long nanos) {
    return (frameNanos - nanos) / 1e9;
  }

  @Override
  public void close() {
    closed.countDown();
  }

  private void stopAndWait() {
    stopping = true;
    try {
      if (!closed.await(SHUTDOWN_TIMEOUT_SECONDS, TimeUnit.SECONDS)) {
        System.err.println("Overlook stopped before it could leave the class.");
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
