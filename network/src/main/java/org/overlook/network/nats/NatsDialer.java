package org.overlook.network.nats;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.overlook.network.session.JoinLink;
import org.overlook.network.transport.StationLoop;
import org.overlook.network.wire.Connection;
import org.overlook.network.wire.ConnectionError;
import org.overlook.network.wire.Dialer;
import org.overlook.network.wire.Message;
import org.overlook.network.wire.Message.Subscribe;
import org.overlook.network.wire.Message.Tune;
import org.overlook.network.wire.Receiver;

/**
 * A student's route through NATS. It merges the broadcast with the student's own tunnel, so that
 * the two look like one connection.
 */
public final class NatsDialer implements Dialer {
  private static final long REPAIR_PAUSE_NANOS = 500_000_000;

  private final StationLoop loop;
  private final NatsTunnels tunnels;
  private @Nullable StudentConnection subscriber;
  private boolean drainDue;

  private NatsDialer(StationLoop loop, NatsTunnels tunnels) {
    this.loop = loop;
    this.tunnels = tunnels;
  }

  /** The route that a link names, whether direct or through NATS. It is for this loop only. */
  public static Dialer orDirect(StationLoop loop, JoinLink link) {
    if (link.via().isEmpty()) {
      return loop.dialer(link);
    }
    NatsDialer dialer = new NatsDialer(loop, new NatsTunnels(loop, link.via().get(), link.code()));
    dialer.tunnels.listen((packet, nowNanos) -> dialer.gather(packet));
    return dialer;
  }

  @Override
  public Connection dial(Receiver receiver) {
    return new StudentConnection(receiver);
  }

  /** Queues the drain behind the packets that have already arrived, so that it sees them all. */
  private void gather(byte[] packet) {
    if (subscriber != null) {
      subscriber.broadcastReceiver.gather(packet);
      if (!drainDue) {
        drainDue = true;
        loop.execute(this::drain);
      }
    }
  }

  private void drain(long nowNanos) {
    drainDue = false;
    if (subscriber != null) {
      subscriber.deliver(nowNanos);
    }
  }

  private final class StudentConnection implements Connection, Receiver {
    private final BroadcastReceiver broadcastReceiver = new BroadcastReceiver();
    private final Receiver receiver;
    private final Connection tunnel;
    private Subscribe subscription = new Subscribe(List.of());
    private long repairNanos;

    StudentConnection(Receiver receiver) {
      this.receiver = receiver;
      this.tunnel = tunnels.dial(this);
    }

    @Override
    public void send(Message message) {
      if (message instanceof Subscribe subscribe) {
        subscription = subscribe;
      }
      tunnel.send(message);
    }

    @Override
    public boolean hasReached() {
      return tunnel.hasReached();
    }

    @Override
    public void close() {
      leaveBroadcast();
      tunnel.close();
    }

    @Override
    public void received(Message message, long nowNanos) {
      if (message instanceof Tune tune) {
        broadcastReceiver.tune(tune);
        repairNanos = nowNanos;
        subscriber = this;
      } else {
        receiver.received(message, nowNanos);
      }
    }

    @Override
    public void failed(ConnectionError connectionError, long nowNanos) {
      leaveBroadcast();
      receiver.failed(connectionError, nowNanos);
    }

    /**
     * Delivers the broadcast. After a loss it subscribes again, which brings each object's newest
     * state: the lost one may have been the last.
     */
    void deliver(long nowNanos) {
      broadcastReceiver.drain().forEach(message -> receiver.received(message, nowNanos));
      if (nowNanos - repairNanos >= 0
          && broadcastReceiver.takeMissed()
          && !subscription.objects().isEmpty()) {
        repairNanos = nowNanos + REPAIR_PAUSE_NANOS;
        tunnel.send(new Subscribe(List.of()));
        tunnel.send(subscription);
      }
    }

    private void leaveBroadcast() {
      if (equals(subscriber)) {
        subscriber = null;
      }
    }
  }
}
