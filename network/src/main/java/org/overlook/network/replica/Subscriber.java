package org.overlook.network.replica;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.overlook.network.wire.Connection;
import org.overlook.network.wire.Message.Ack;
import org.overlook.network.wire.Message.Subscribe;

/**
 * Subscribes to objects over one connection, and acknowledges their states to the {@link
 * Publisher}.
 */
public final class Subscriber {
  /**
   * How long an acknowledgement may be held back. Even with the wait for the next state, that is
   * well inside the publisher's window.
   */
  private static final long HOLD_NANOS = 80_000_000;

  /**
   * A tick waits this much longer, so that it acknowledges only when states have stopped. While
   * they flow, students acknowledge at different moments, and the host is not flooded.
   */
  private static final long PAUSE_NANOS = 40_000_000;

  /**
   * The most states that share an acknowledgement. This many of the largest fill half of the
   * publisher's window.
   */
  private static final int MOST_HELD = 8;

  private final Connection connection;
  private @Nullable List<Integer> asked;
  private long statesArrived;
  private long statesAcknowledged;
  private long ackDueNanos;

  public Subscriber(Connection connection) {
    this.connection = connection;
  }

  /** Asks for these objects and no others, unless that is what it last asked for. */
  public void want(Set<Integer> objects) {
    List<Integer> wanted = objects.stream().sorted().toList();
    if (!wanted.equals(asked)) {
      asked = wanted;
      connection.send(new Subscribe(wanted));
    }
  }

  /** Acknowledges a state at once. Every state that arrives counts, used or not. */
  public void acknowledge() {
    statesArrived++;
    sendAck();
  }

  /**
   * Acknowledges a fresh state together with the next few, which saves the host three reads in
   * four. A late state is acknowledged at once, since the publisher's window may be closing.
   */
  void acknowledgeSoon(long stateNanos, long nowNanos) {
    if (statesArrived++ == statesAcknowledged) {
      ackDueNanos =
          nowNanos + HOLD_NANOS - Math.max(0, Math.min(HOLD_NANOS, nowNanos - stateNanos));
    }
    if (statesAcknowledged == 0
        || statesArrived - statesAcknowledged == MOST_HELD
        || nowNanos - ackDueNanos >= 0) {
      sendAck();
    }
  }

  void tick(long nowNanos) {
    if (statesArrived > statesAcknowledged && nowNanos - ackDueNanos >= PAUSE_NANOS) {
      sendAck();
    }
  }

  boolean wants(int object) {
    return asked != null && asked.contains(object);
  }

  private void sendAck() {
    statesAcknowledged = statesArrived;
    connection.send(new Ack(statesArrived));
  }
}
