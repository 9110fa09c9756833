package org.overlook.terrain.format;

import java.util.concurrent.CancellationException;

/**
 * Receives the progress of a read, on the thread that reads. To cancel, answer true from {@link
 * #isCancelled} or interrupt that thread: the read then throws {@link CancellationException}.
 */
@FunctionalInterface
public interface Progress {
  Progress NONE = fraction -> {};

  /** Reports the share done, from 0 to 1. It is called about a hundred times in a read. */
  void report(double fraction);

  default boolean isCancelled() {
    return false;
  }

  default void checkCancelled() {
    if (isCancelled() || Thread.currentThread().isInterrupted()) {
      throw new CancellationException();
    }
  }

  /** The progress of one of several equal steps, counted from 0. */
  default Progress part(int index, int steps) {
    Progress whole = this;
    return new Progress() {
      @Override
      public void report(double fraction) {
        whole.report((index + fraction) / steps);
      }

      @Override
      public boolean isCancelled() {
        return whole.isCancelled();
      }
    };
  }
}
