package org.overlook.desktop.ui;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.LongPredicate;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.input.InputEvent;

/**
 * Decides when frames are made: at each JavaFX pulse while anything moves, and otherwise when an
 * update arrives, or twice a second. The animation timer is stopped when idle, because it alone
 * uses several percent of a core.
 */
final class FrameScheduler {
  private static final long ACTIVE_NANOS = 1_000_000_000;
  private static final long IDLE_POLL_MILLIS = 70;
  private static final long LONGEST_GAP_NANOS = 450_000_000;

  private final LongPredicate frame;
  private final Supplier<LongSupplier> updateCounter;
  private final AnimationTimer timer =
      new AnimationTimer() {
        @Override
        public void handle(long pulseNanos) {
          step();
        }
      };
  private final Executor later =
      CompletableFuture.delayedExecutor(IDLE_POLL_MILLIS, TimeUnit.MILLISECONDS, Runnable::run);
  private long lastActivityNanos;
  private volatile boolean laidOut;
  private boolean timerRunning;
  private boolean pollScheduled;

  /**
   * The first frame comes after {@link #wake}.
   *
   * @param updateCounter gives a count, which any thread may read, that changes when something
   *     arrives that a frame might show
   * @param frame makes a frame for the given time, and returns whether anything is changing
   */
  FrameScheduler(Scene scene, Supplier<LongSupplier> updateCounter, LongPredicate frame) {
    this.updateCounter = updateCounter;
    this.frame = frame;
    scene.addPostLayoutPulseListener(() -> laidOut = true);
    scene.addEventFilter(InputEvent.ANY, input -> wake());
  }

  void wake() {
    lastActivityNanos = System.nanoTime();
    if (!timerRunning) {
      timerRunning = true;
      timer.start();
    }
  }

  private void step() {
    long nowNanos = System.nanoTime();
    LongSupplier count = updateCounter.get();
    long seen = count.getAsLong();
    laidOut = false;
    try {
      if (frame.test(nowNanos)) {
        wake();
      }
    } finally {
      if (nowNanos - lastActivityNanos > ACTIVE_NANOS) {
        goIdle(
            () ->
                laidOut
                    || count.getAsLong() != seen
                    || System.nanoTime() - nowNanos > LONGEST_GAP_NANOS);
      }
    }
  }

  private void goIdle(BooleanSupplier due) {
    if (timerRunning) {
      timer.stop();
    }
    timerRunning = false;
    if (!pollScheduled) {
      pollScheduled = true;
      later.execute(() -> poll(due));
    }
  }

  /** Polls off the FX thread, since waking that thread costs a millisecond each time. */
  private void poll(BooleanSupplier due) {
    if (due.getAsBoolean()) {
      Platform.runLater(this::stepIfIdle);
    } else {
      later.execute(() -> poll(due));
    }
  }

  private void stepIfIdle() {
    pollScheduled = false;
    if (!timerRunning) {
      step();
    }
  }
}
