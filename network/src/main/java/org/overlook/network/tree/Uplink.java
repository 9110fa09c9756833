package org.overlook.network.tree;

import java.util.Optional;
import java.util.Set;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import org.overlook.network.clock.PingExchange;
import org.overlook.network.replica.ReplicaExchange;
import org.overlook.network.replica.Subscriber;
import org.overlook.network.trust.Verifier;
import org.overlook.network.wire.Connection;
import org.overlook.network.wire.ConnectionError;
import org.overlook.network.wire.Message;
import org.overlook.network.wire.Message.Beat;
import org.overlook.network.wire.Message.Hello;
import org.overlook.network.wire.Message.Parent;
import org.overlook.network.wire.Message.Relayed;
import org.overlook.network.wire.Message.Sequences;
import org.overlook.network.wire.Message.State;
import org.overlook.network.wire.PeerRoutes;
import org.overlook.network.wire.Receiver;

/**
 * A child's end of the connection to its parent. It checks the signature, order and timing of all
 * that the parent sends.
 */
final class Uplink implements Receiver {
  private static final long MILLI = 1_000_000;
  private static final long PROBE_DEADLINE_NANOS = 8000 * MILLI;
  private static final long PROBE_NANOS = 600 * MILLI;
  private static final long PROBE_LAG_NANOS = 150 * MILLI;

  /**
   * The longest delay from the host. More would leave too little of the half second of prediction
   * to cover a stall.
   */
  private static final long LONGEST_DELAY_NANOS = 100 * MILLI;

  /** Where the direct link is slow too, as on a crowded uplink, a path may add this much to it. */
  private static final long HARMLESS_DELAY_NANOS = 30 * MILLI;

  private static final long LONGEST_SILENCE_NANOS = 500 * MILLI;

  /**
   * Longer than the silence limit, so that a parent has time to recover from losing its own parent.
   */
  private static final long LONGEST_LAG_NANOS = 700 * MILLI;

  private static final long OWN_STALL_NANOS = 200 * MILLI;

  /** How far a parent's offset may move a state from the time that the direct link gives it. */
  private static final long OFFSET_LEEWAY_NANOS = 5 * MILLI;

  private static final long FALSE_OFFSET_NANOS = 500 * MILLI;

  private final String ticket;
  private final ReplicaExchange direct;
  private final Verifier verifier;
  private final LongConsumer news;
  private final Connection connection;
  private final PingExchange pingExchange;
  private final Subscriber subscriber;
  private final RelayMonitor relayMonitor = new RelayMonitor();
  private final long dialledNanos;
  private @Nullable EdgeHealth edgeHealth;
  private int parentDepth;
  private long parentDelayNanos;
  private long correctionNanos;
  private long heardNanos;
  private long checkedNanos;
  private long keepingUpSinceNanos;

  /** {@code news} is called when a state arrives or the edge's health changes. */
  Uplink(
      Parent parent,
      PeerRoutes peerRoutes,
      ReplicaExchange direct,
      Verifier verifier,
      LongConsumer news,
      long nowNanos) {
    this.ticket = parent.ticket();
    this.direct = direct;
    this.verifier = verifier;
    this.news = news;
    this.dialledNanos = nowNanos;
    this.checkedNanos = nowNanos;
    this.keepingUpSinceNanos = nowNanos;
    this.connection = peerRoutes.dial(parent, this);
    this.pingExchange = new PingExchange(connection);
    this.subscriber = new Subscriber(connection);
    connection.send(new Hello(Message.PROTOCOL, Hello.RELAY, "", "", ticket));
  }

  @Override
  public void received(Message message, long nowNanos) {
    heardNanos = nowNanos;
    pingExchange.receive(message, nowNanos);
    if (message instanceof Beat beat) {
      parentDepth = Math.max(1, beat.depth());
      parentDelayNanos = beat.delayNanos();
      pingExchange.pingIfDue(nowNanos);
      correct(beat.offsetNanos(), nowNanos);
    } else if (message instanceof Relayed relayed) {
      subscriber.acknowledge();
      correct(relayed.offsetNanos(), nowNanos);
      take(relayed.state(), nowNanos);
    }
  }

  @Override
  public void failed(ConnectionError connectionError, long nowNanos) {
    setHealth(isSound() ? EdgeHealth.SILENT : EdgeHealth.UNREACHABLE, nowNanos);
  }

  void want(Set<Integer> objects) {
    if (pingExchange.clock().isSettled()) {
      subscriber.want(objects);
    }
  }

  /** Judges the edge by silence and by missing states. Call it on each tick. */
  void check(Sequences sequences, Set<Integer> wanted, long nowNanos) {
    boolean settled = pingExchange.clock().isSettled();
    if (nowNanos - checkedNanos > OWN_STALL_NANOS || !settled) {
      // Either nothing was asked for yet, or this station stopped and has not read what was sent.
      heardNanos = nowNanos;
      keepingUpSinceNanos = nowNanos;
      relayMonitor.reset();
    }
    checkedNanos = nowNanos;
    if (parentDepth > 0) {
      pingExchange.pingIfDue(nowNanos);
    }
    long behindNanos = relayMonitor.behindNanos(sequences, wanted, nowNanos);
    boolean silent = nowNanos - heardNanos > LONGEST_SILENCE_NANOS;
    if (isSound()) {
      if (silent || behindNanos > LONGEST_LAG_NANOS) {
        setHealth(silent ? EdgeHealth.SILENT : EdgeHealth.LAGGING, nowNanos);
      }
    } else if (nowNanos - dialledNanos > PROBE_DEADLINE_NANOS) {
      setHealth(settled ? EdgeHealth.LAGGING : EdgeHealth.UNREACHABLE, nowNanos);
    } else if (silent || behindNanos > PROBE_LAG_NANOS) {
      keepingUpSinceNanos = nowNanos;
    } else if (nowNanos - keepingUpSinceNanos >= PROBE_NANOS) {
      setHealth(isDistant() ? EdgeHealth.DISTANT : EdgeHealth.SOUND, nowNanos);
    }
  }

  String ticket() {
    return ticket;
  }

  /** Empty while the edge is being probed. */
  Optional<EdgeHealth> edgeHealth() {
    return Optional.ofNullable(edgeHealth);
  }

  boolean isSound() {
    return edgeHealth == EdgeHealth.SOUND;
  }

  int depth() {
    return parentDepth + 1;
  }

  long delayNanos() {
    return parentDelayNanos + pingExchange.clock().roundTripNanos() / 2;
  }

  /** The host's clock minus this station's, as measured through the parent. */
  long offsetNanos(long nowNanos) {
    return direct.clock().offsetNanos(nowNanos) + correctionNanos;
  }

  void close() {
    connection.close();
  }

  private boolean isDistant() {
    long directNanos = direct.clock().roundTripNanos() / 2;
    return delayNanos() > Math.max(LONGEST_DELAY_NANOS, directNanos + HARMLESS_DELAY_NANOS);
  }

  /** The parent's offset is not signed, so the direct link's own measurement bounds it. */
  private void correct(long parentOffsetNanos, long nowNanos) {
    if (!pingExchange.clock().isSettled() || !direct.clock().isSettled()) {
      return;
    }
    long passedOn = parentOffsetNanos + pingExchange.clock().offsetNanos(nowNanos);
    long apart = passedOn - direct.clock().offsetNanos(nowNanos);
    correctionNanos = Math.max(-OFFSET_LEEWAY_NANOS, Math.min(OFFSET_LEEWAY_NANOS, apart));
    if (apart > FALSE_OFFSET_NANOS || apart < -FALSE_OFFSET_NANOS) {
      // This is not reported as tampering, because an honest parent's clock can jump too.
      setHealth(EdgeHealth.LAGGING, nowNanos);
    }
  }

  private void take(State state, long nowNanos) {
    if (!verifier.verifies(state)) {
      setHealth(EdgeHealth.ALTERED, nowNanos);
    } else if (!relayMonitor.note(state)) {
      setHealth(EdgeHealth.REPLAYED, nowNanos);
    } else {
      direct.mirror().take(state, state.timeNanos() - offsetNanos(nowNanos), nowNanos);
      news.accept(nowNanos);
    }
  }

  private void setHealth(EdgeHealth found, long nowNanos) {
    edgeHealth = found;
    news.accept(nowNanos);
  }
}
