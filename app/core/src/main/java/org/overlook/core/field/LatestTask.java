package org.overlook.core.field;

import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.BiFunction;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a slow answer up with a changing question. One is worked out at a time, on a worker, and
 * the next is for whatever is being asked by then. One thread calls it.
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

  /** The newest answer, which may be to an earlier question. */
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
