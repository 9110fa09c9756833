package org.overlook.web.land;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/** Runs tasks one at a time on shared workers, so that those that wait hold no thread. */
final class SerialExecutor implements Executor {
  private final Executor workers;
  private CompletableFuture<?> last = CompletableFuture.completedFuture(true);

  SerialExecutor(Executor workers) {
    this.workers = workers;
  }

  @Override
  public synchronized void execute(Runnable task) {
    last = last.handle((result, failure) -> true).thenRunAsync(task, workers);
  }
}
