package org.overlook.web.gateway;

import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import javax.net.ssl.SSLContext;
import org.overlook.network.session.JoinLink;
import org.overlook.network.transport.StationLoop;
import org.overlook.network.wire.Acceptor;
import org.overlook.network.wire.Dialer;
import org.overlook.network.wire.PeerRoutes;

/** One browser's share of the gateway's thread, as its station's loop. It has no sockets. */
final class SeatLoop implements StationLoop {
  private final Executor thread;
  private final Dialer route;
  private final Consumer<RuntimeException> failed;
  private final List<LongConsumer> tickTasks = new ArrayList<>();
  private boolean closed;

  /** {@code failed} is told of a task that throws. */
  SeatLoop(Executor thread, Dialer route, Consumer<RuntimeException> failed) {
    this.thread = thread;
    this.route = route;
    this.failed = failed;
  }

  /** Call it 20 times a second. */
  void tick(long nowNanos) {
    tickTasks.forEach(task -> task.accept(nowNanos));
  }

  /** Runs a task now, on the gateway's thread, unless the loop has closed. */
  void run(LongConsumer task) {
    try {
      if (!closed) {
        task.accept(nowNanos());
      }
    } catch (RuntimeException failure) {
      failed.accept(failure);
    }
  }

  @Override
  public long nowNanos() {
    return System.nanoTime();
  }

  @Override
  public Dialer dialer(JoinLink link) {
    return route;
  }

  @Override
  public void execute(LongConsumer task) {
    thread.execute(() -> run(task));
  }

  @Override
  public void everyTick(LongConsumer task) {
    tickTasks.add(task);
  }

  @Override
  public void close() {
    closed = true;
  }

  @Override
  public long bytesReceived() {
    return 0;
  }

  @Override
  public long bytesSent() {
    return 0;
  }

  @Override
  public int listen(InetSocketAddress address, SSLContext tls, Acceptor acceptor) {
    throw noSockets();
  }

  @Override
  public PeerRoutes classmates() {
    throw noSockets();
  }

  @Override
  public void alsoCount(LongSupplier received, LongSupplier sent) {
    throw noSockets();
  }

  @Override
  public void afterClosing(Runnable task) {
    throw noSockets();
  }

  private static UnsupportedOperationException noSockets() {
    return new UnsupportedOperationException("A browser's station has no sockets of its own");
  }
}
