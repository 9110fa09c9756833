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
 * Calls for frames: at each of JavaFX's pulses while anything moves, and otherwise when there is
 * news, or a few times a second. A running animation timer alone keeps a core some percent busy.
 */
final class FrameScheduler {
  private static final long AWAKE_NANOS = 1_000_000_000;
  private static final long DOZE_MILLIS = 70;
  private static final long LONGEST_GAP_NANOS = 300_000_000;

  private final LongPredicate frame;
  private final Supplier<LongSupplier> news;
  private final AnimationTimer timer =
      new AnimationTimer() {
        @Override
        public void handle(long pulseNanos) {
          step();
        }
      };
  private final Executor later =
      CompletableFuture.delayedExecutor(DOZE_MILLIS, TimeUnit.MILLISECONDS, Runnable::run);
  private long stirredNanos;
  private volatile boolean laidOut;
  private boolean awake;
  private boolean alarmSet;

  /**
   * A frame takes its time, and says whether anything is changing.
   *
   * @param news gives a count, which any thread may read, that changes when something arrives that
   *     a frame might show
   */
  FrameScheduler(Scene scene, Supplier<LongSupplier> news, LongPredicate frame) {
    this.news = news;
    this.frame = frame;
    scene.addPostLayoutPulseListener(() -> laidOut = true);
    scene.addEventFilter(InputEvent.ANY, input -> wake());
  }

  void wake() {
    stirredNanos = System.nanoTime();
    if (!awake) {
      awake = true;
      timer.start();
    }
  }

  private void step() {
    long nowNanos = System.nanoTime();
    LongSupplier count = news.get();
    long seen = count.getAsLong();
    laidOut = false;
    try {
      if (frame.test(nowNanos)) {
        wake();
      }
    } finally {
      if (nowNanos - stirredNanos > AWAKE_NANOS) {
        doze(
            () ->
                laidOut
                    || count.getAsLong() != seen
                    || System.nanoTime() - nowNanos > LONGEST_GAP_NANOS);
      }
    }
  }

  private void doze(BooleanSupplier due) {
    if (awake) {
      timer.stop();
    }
    awake = false;
    if (!alarmSet) {
      alarmSet = true;
      later.execute(() -> peek(due));
    }
  }

  /** Off the FX thread, since each waking of that costs a millisecond. */
  private void peek(BooleanSupplier due) {
    if (due.getAsBoolean()) {
      Platform.runLater(this::ring);
    } else {
      later.execute(() -> peek(due));
    }
  }

  private void ring() {
    alarmSet = false;
    if (!awake) {
      step();
    }
  }
}
