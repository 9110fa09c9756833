package org.overlook.core.field;

import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.BiFunction;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs a slow function on a worker, for an input that keeps changing. One run goes at a time, and
 * the next takes the newest input. One thread calls it.
 */
public final class LatestTask<Q, A> {
  private final Executor worker;
  private final BiFunction<Q, DoubleConsumer, A> work;
  private Optional<Q> asked = Optional.empty();
  private Optional<A> answer = Optional.empty();
  private @Nullable CompletableFuture<A> working;
  private long startedNanos;
  private volatile double progress;

  public LatestTask(Executor worker, BiFunction<Q, DoubleConsumer, A> work) {
    this.worker = worker;
    this.work = work;
  }

  /**
   * Starts a run if the input has changed, and returns the newest result, which may be for an
   * earlier input.
   */
  public Optional<A> ask(Q question, long nowNanos) {
    CompletableFuture<A> running = working;
    if (running != null && running.isDone()) {
      working = null;
      answer = Optional.of(running.join());
    }
    if (working == null && !asked.equals(Optional.of(question))) {
      asked = Optional.of(question);
      startedNanos = nowNanos;
      progress = 0;
      working =
          CompletableFuture.supplyAsync(
              () -> work.apply(question, share -> progress = share), worker);
    }
    return answer;
  }

  /** How far the work has got, once it has taken long enough to be noticed. */
  public OptionalDouble progress(long nowNanos) {
    return working != null && nowNanos - startedNanos > 250_000_000
        ? OptionalDouble.of(progress)
        : OptionalDouble.empty();
  }
}
