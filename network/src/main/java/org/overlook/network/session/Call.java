package org.overlook.network.session;

import org.jspecify.annotations.Nullable;
import org.overlook.network.replica.Catalogue;
import org.overlook.network.replica.Exchange;
import org.overlook.network.replica.Replicas;
import org.overlook.network.tree.Branch;
import org.overlook.network.tree.Standing;
import org.overlook.network.trust.Verifier;
import org.overlook.network.wire.Connection;
import org.overlook.network.wire.Message;
import org.overlook.network.wire.Message.Invite;
import org.overlook.network.wire.Neighbourhood;

/**
 * What lasts only as long as one of a student's connections: its clock, its subscriptions and its
 * place in a tree.
 */
final class Call {
  private static final long WELCOME_DEADLINE_NANOS = 10_000_000_000L;
  private static final long LONGEST_SILENCE_NANOS = 5_000_000_000L;

  private final Connection connection;
  private final Exchange exchange;
  private @Nullable Branch branch;
  private boolean welcomed;
  private boolean waiting;
  private long lastHeardNanos;

  Call(Connection connection, Catalogue own, Replicas replicas, long nowNanos) {
    this.connection = connection;
    this.exchange = new Exchange(connection, own, replicas);
    this.lastHeardNanos = nowNanos;
  }

  Connection connection() {
    return connection;
  }

  Exchange exchange() {
    return exchange;
  }

  /** An invitation with no usable key leaves the student on the star. */
  void accept(Invite invite, Neighbourhood neighbourhood, Standing standing) {
    if (branch == null) {
      branch =
          Verifier.of(invite.key())
              .map(key -> new Branch(connection, exchange, key, neighbourhood, standing))
              .orElse(null);
    }
  }

  void receive(Message message, long nowNanos) {
    waiting |= message instanceof Message.Wait;
    exchange.receive(message, nowNanos);
    if (branch != null) {
      branch.receive(message, nowNanos);
    }
  }

  void follow(long nowNanos) {
    exchange.open();
    exchange.follow(nowNanos);
    if (branch != null && isInStep()) {
      branch.tick(nowNanos);
    }
  }

  void close() {
    connection.close();
    if (branch != null) {
      branch.close();
    }
  }

  void welcome(long nowNanos) {
    welcomed = true;
    beat(nowNanos);
  }

  boolean isWelcomed() {
    return welcomed;
  }

  /** Whether the host has asked the instructor to let this student in. */
  boolean isWaiting() {
    return waiting && !welcomed;
  }

  boolean isInStep() {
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

  void beat(long nowNanos) {
    if (welcomed || waiting) {
      exchange.pulse().beat(nowNanos);
    }
  }
}
