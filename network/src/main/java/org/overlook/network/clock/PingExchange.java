package org.overlook.network.clock;

import org.overlook.network.wire.Connection;
import org.overlook.network.wire.Message;
import org.overlook.network.wire.Message.Ping;
import org.overlook.network.wire.Message.Pong;

/**
 * The pings on one connection. It answers the other end's, and times its own to measure the other
 * end's clock.
 */
public final class PingExchange {
  private static final long PERIOD_NANOS = 1_000_000_000;

  private final Connection connection;
  private final SharedClock clock = new SharedClock();
  private boolean started;
  private long lastPingNanos;

  public PingExchange(Connection connection) {
    this.connection = connection;
  }

  public SharedClock clock() {
    return clock;
  }

  /** Pings, unless it has in the last second. */
  public void pingIfDue(long nowNanos) {
    if (!started || nowNanos - lastPingNanos >= PERIOD_NANOS) {
      ping(nowNanos);
    }
  }

  /**
   * Handles pings and pongs, and ignores the rest. Until the clock settles, it pings again after
   * each pong.
   */
  public void receive(Message message, long nowNanos) {
    if (message instanceof Ping ping) {
      connection.send(new Pong(ping.sentNanos(), nowNanos, nowNanos));
    } else if (message instanceof Pong pong && started) {
      clock.measure(pong.pingSentNanos(), pong.receivedNanos(), pong.answeredNanos(), nowNanos);
      if (!clock.isSettled()) {
        ping(nowNanos);
      }
    }
  }

  private void ping(long nowNanos) {
    started = true;
    lastPingNanos = nowNanos;
    connection.send(new Ping(nowNanos));
  }
}
