package org.overlook.network.transport;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.LongSupplier;

/**
 * Runs tasks in order on a loop, for about a millisecond in each of its turns. The loop writes to
 * its sockets only between turns, so a flood of ordinary tasks would hold back all that it sends.
 * Any thread may add a task, which must not throw.
 */
final class SlicedQueue {
  private static final long SLICE_NANOS = 1_000_000;

  private final Queue<Runnable> tasks = new ConcurrentLinkedQueue<>();
  private final AtomicBoolean due = new AtomicBoolean();
  private final Executor nextTurn;
  private final LongSupplier clock;

  SlicedQueue(Executor nextTurn, LongSupplier clock) {
    this.nextTurn = nextTurn;
    this.clock = clock;
  }

  void add(Runnable task) {
    tasks.add(task);
    askForTurn();
  }

  private void askForTurn() {
    if (!tasks.isEmpty() && due.compareAndSet(false, true)) {
      nextTurn.execute(this::runSlice);
    }
  }

  private void runSlice() {
    long startNanos = clock.getAsLong();
    try {
      while (!tasks.isEmpty() && clock.getAsLong() - startNanos < SLICE_NANOS) {
        tasks.remove().run();
      }
    } finally {
      due.set(false);
      askForTurn();
    }
  }
}
