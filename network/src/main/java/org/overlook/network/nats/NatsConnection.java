package org.overlook.network.nats;

import io.nats.client.Connection;
import io.nats.client.ConnectionListener;
import io.nats.client.Dispatcher;
import io.nats.client.Message;
import io.nats.client.Subscription;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.overlook.network.session.NatsServers;
import org.overlook.network.transport.StationLoop;

/**
 * A connection to NATS, used from a {@link StationLoop}. Like NATS itself it delivers at most once:
 * a message is lost during a break, or when too many wait for the loop.
 */
final class NatsConnection {
  private static final int MOST_WAITING = 20_000;
  private static final Duration FLUSH_TIMEOUT = Duration.ofSeconds(1);
  private static final Executor LATER = CompletableFuture.delayedExecutor(2, TimeUnit.SECONDS);

  /** Hears a subject's messages, on the loop. */
  interface Handler {
    void handle(Message message, long nowNanos);
  }

  private record Arrival(Handler handler, Message message) {}

  private record Interest(String subject, Handler handler) {}

  private final NatsServers via;
  private final StationLoop loop;
  private final Map<Interest, Subscription> subscriptions = new HashMap<>();
  private final BlockingQueue<Arrival> inbox = new LinkedBlockingQueue<>(MOST_WAITING);
  private final AtomicBoolean draining = new AtomicBoolean();

  private volatile Connection nats;
  private Dispatcher dispatcher;
  private boolean closed;

  /** Blocks until it is connected. */
  NatsConnection(NatsServers via, StationLoop loop) throws NatsLogin.Refused {
    this.via = via;
    this.loop = loop;
    adopt(NatsLogin.to(via));
  }

  /** Returns what ends the subscription. Messages keep their order across all of them. */
  synchronized Runnable subscribe(String subject, Handler handler) {
    Interest interest = new Interest(subject, handler);
    subscriptions.put(interest, listen(interest));
    return () -> unsubscribe(interest);
  }

  boolean isConnected() {
    return nats.getStatus() == Connection.Status.CONNECTED;
  }

  /**
   * Publishes data. If the subject has no subscriber, the server reports that to {@code replyTo}.
   */
  void publish(String subject, @Nullable String replyTo, byte[] data) {
    try {
      nats.publish(subject, replyTo, data);
    } catch (IllegalStateException cutOff) {
      // The next message to arrive shows the gap.
    }
  }

  /** Waits a moment for the server to take all that has been sent. */
  void flush() {
    try {
      nats.flush(FLUSH_TIMEOUT);
    } catch (TimeoutException cutOff) {
      // Whoever waits for those messages has a timeout of their own.
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  void close() {
    synchronized (this) {
      closed = true;
    }
    flush();
    hangUp(nats);
  }

  private synchronized void adopt(Connection fresh) {
    dispatcher = fresh.createDispatcher();
    subscriptions.replaceAll((interest, ended) -> listen(interest));
    nats = fresh;
    loop.alsoCount(fresh.getStatistics()::getInBytes, fresh.getStatistics()::getOutBytes);
    fresh.addConnectionListener(
        (same, event) -> {
          if (event == ConnectionListener.Events.CLOSED) {
            LATER.execute(this::logInAgain);
          }
        });
  }

  /**
   * The NATS client gives up on a server that refuses its token. Keep trying, because an
   * administrator may put that right.
   */
  private void logInAgain() {
    try {
      if (!isClosed()) {
        adoptUnlessClosed(NatsLogin.to(via));
      }
    } catch (NatsLogin.Refused still) {
      LATER.execute(this::logInAgain);
    }
  }

  private synchronized boolean isClosed() {
    return closed;
  }

  private synchronized void adoptUnlessClosed(Connection fresh) {
    if (closed) {
      hangUp(fresh);
    } else {
      adopt(fresh);
    }
  }

  private Subscription listen(Interest interest) {
    return dispatcher.subscribe(
        interest.subject(), message -> arrive(new Arrival(interest.handler(), message)));
  }

  private synchronized void unsubscribe(Interest interest) {
    Subscription subscription = subscriptions.remove(interest);
    if (subscription != null && dispatcher.isActive()) {
      dispatcher.unsubscribe(subscription);
    }
  }

  private static void hangUp(Connection connection) {
    try {
      connection.close();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void arrive(Arrival arrival) {
    if (inbox.offer(arrival) && !draining.getAndSet(true)) {
      loop.execute(nowNanos -> drain());
    }
  }

  /**
   * Gives each message its own task, so that it gets its own time. All are queued ahead of any task
   * that their handlers add.
   */
  private void drain() {
    draining.set(false);
    List<Arrival> batch = new ArrayList<>();
    inbox.drainTo(batch);
    batch.forEach(it -> loop.execute(nowNanos -> it.handler().handle(it.message(), nowNanos)));
  }
}
