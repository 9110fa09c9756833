package org.overlook.network.session;

import org.jspecify.annotations.Nullable;
import org.overlook.network.replica.MasterCatalogue;
import org.overlook.network.replica.ReplicaExchange;
import org.overlook.network.replica.Replicas;
import org.overlook.network.tree.TreeClient;
import org.overlook.network.tree.TreeStatus;
import org.overlook.network.trust.Verifier;
import org.overlook.network.wire.Connection;
import org.overlook.network.wire.Message;
import org.overlook.network.wire.Message.Invite;
import org.overlook.network.wire.PeerRoutes;

/**
 * What lasts only as long as one of a student's connections: its clock, its subscriptions and its
 * place in a tree.
 */
final class ClientConnection {
  private static final long WELCOME_DEADLINE_NANOS = 10_000_000_000L;
  private static final long LONGEST_SILENCE_NANOS = 5_000_000_000L;

  private final Connection connection;
  private final ReplicaExchange exchange;
  private @Nullable TreeClient treeClient;
  private boolean welcomed;
  private boolean waiting;
  private long lastHeardNanos;

  ClientConnection(Connection connection, MasterCatalogue own, Replicas replicas, long nowNanos) {
    this.connection = connection;
    this.exchange = new ReplicaExchange(connection, own, replicas);
    this.lastHeardNanos = nowNanos;
  }

  Connection connection() {
    return connection;
  }

  ReplicaExchange exchange() {
    return exchange;
  }

  /**
   * Joins the tree. If the invitation has no usable key, the student goes on following the host
   * directly.
   */
  void accept(Invite invite, PeerRoutes peerRoutes, TreeStatus treeStatus) {
    if (treeClient == null) {
      treeClient =
          Verifier.of(invite.key())
              .map(key -> new TreeClient(connection, exchange, key, peerRoutes, treeStatus))
              .orElse(null);
    }
  }

  void receive(Message message, long nowNanos) {
    waiting |= message instanceof Message.Wait;
    exchange.receive(message, nowNanos);
    if (treeClient != null) {
      treeClient.receive(message, nowNanos);
    }
  }

  void follow(long nowNanos) {
    exchange.open();
    exchange.follow(nowNanos);
    if (treeClient != null && isClockSettled()) {
      treeClient.tick(nowNanos);
    }
  }

  void close() {
    connection.close();
    if (treeClient != null) {
      treeClient.close();
    }
  }

  void welcome(long nowNanos) {
    welcomed = true;
    pingIfDue(nowNanos);
  }

  boolean isWelcomed() {
    return welcomed;
  }

  /** Whether the host has asked the instructor to let this student in. */
  boolean isWaiting() {
    return waiting && !welcomed;
  }

  boolean isClockSettled() {
    return exchange.clock().isSettled();
  }

  double roundTripMillis() {
    return exchange.clock().roundTripNanos() / 1e6;
  }

  long statesTaken() {
    return exchange.mirror().statesTaken();
  }

  void heard(long nowNanos) {
    lastHeardNanos = nowNanos;
  }

  boolean isSilent(long nowNanos) {
    // A host that has been reached may have a whole class to greet.
    long deadlineNanos = WELCOME_DEADLINE_NANOS * (connection.hasReached() ? 2 : 1);
    return nowNanos - lastHeardNanos > (welcomed ? LONGEST_SILENCE_NANOS : deadlineNanos);
  }

  void pingIfDue(long nowNanos) {
    if (welcomed || waiting) {
      exchange.pingExchange().pingIfDue(nowNanos);
    }
  }
}
