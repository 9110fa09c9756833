package org.overlook.network.replica;

import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.overlook.network.clock.PingExchange;
import org.overlook.network.clock.SharedClock;
import org.overlook.network.wire.Connection;
import org.overlook.network.wire.Message;
import org.overlook.network.wire.Message.Listing;
import org.overlook.network.wire.Message.State;

/**
 * One end of a link between two stations, each master of its own objects and holder of replicas of
 * the other's. Both ends are alike.
 */
public final class ReplicaExchange {
  private final Connection connection;
  private final MasterCatalogue own;
  private final PingExchange pingExchange;
  private final CatalogueMirror mirror;
  private final Publisher publisher;
  private final Subscriber subscriber;
  private UnaryOperator<Set<Integer>> route = UnaryOperator.identity();
  private Listing listed = new Listing(List.of());
  private boolean open;

  public ReplicaExchange(Connection connection, MasterCatalogue own, Replicas replicas) {
    this.connection = connection;
    this.own = own;
    this.pingExchange = new PingExchange(connection);
    this.mirror = new CatalogueMirror(replicas);
    this.publisher = new Publisher(own, connection::send, connection::broadcast);
    this.subscriber = new Subscriber(connection);
  }

  /** Starts to list and to subscribe. Until then it only listens, and answers pings. */
  public void open() {
    if (!open) {
      open = true;
      list();
    }
  }

  /** Handles messages about objects and clocks, and ignores the rest. */
  public void receive(Message message, long nowNanos) {
    pingExchange.receive(message, nowNanos);
    publisher.receive(message, nowNanos);
    if (message instanceof Listing listing) {
      mirror.list(listing);
    } else if (message instanceof State state) {
      long localNanos = clock().toLocal(state.timeNanos(), nowNanos);
      subscriber.acknowledgeSoon(localNanos, nowNanos);
      mirror.take(state, localNanos, nowNanos);
    } else if (message instanceof Message.Relayed relayed
        && subscriber.wants(relayed.state().object())) {
      // From the broadcast, which is not acknowledged.
      mirror.take(
          relayed.state(), clock().toLocal(relayed.state().timeNanos(), nowNanos), nowNanos);
    }
  }

  /** Sends what is new in this station's catalogue. */
  public void publish(long nowNanos) {
    if (open) {
      if (!own.listing().equals(listed)) {
        list();
      }
      publisher.flush(nowNanos);
    }
  }

  /**
   * Subscribes to the wanted objects once the peer's clock is measured, and keeps their states'
   * local times correct.
   */
  public void follow(long nowNanos) {
    subscriber.tick(nowNanos);
    if (!open || (mirror.isEmpty() && !clock().isSettled())) {
      return;
    }
    pingExchange.pingIfDue(nowNanos);
    if (clock().isSettled()) {
      subscriber.want(route.apply(mirror.wanted()));
      mirror.refresh(clock(), nowNanos);
    }
  }

  /** Sets the function that maps the objects wanted here to those to ask this peer for. */
  public void routeBy(UnaryOperator<Set<Integer>> rule) {
    route = rule;
  }

  public PingExchange pingExchange() {
    return pingExchange;
  }

  public SharedClock clock() {
    return pingExchange.clock();
  }

  public CatalogueMirror mirror() {
    return mirror;
  }

  public Publisher publisher() {
    return publisher;
  }

  private void list() {
    listed = own.listing();
    connection.send(listed);
  }
}
