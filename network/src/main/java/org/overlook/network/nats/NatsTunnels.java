package org.overlook.network.nats;

import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.ObjLongConsumer;
import javax.net.ssl.SSLContext;
import org.jspecify.annotations.Nullable;
import org.overlook.network.session.NatsServers;
import org.overlook.network.transport.StationLoop;
import org.overlook.network.transport.Tunnel;
import org.overlook.network.trust.JoinCode;
import org.overlook.network.trust.PinnedTrust;
import org.overlook.network.wire.Connection;
import org.overlook.network.wire.ConnectionError;
import org.overlook.network.wire.Dialer;
import org.overlook.network.wire.Message;
import org.overlook.network.wire.Receiver;

/**
 * A student's connections to a host through NATS. It connects when first dialled, and closes with
 * its loop.
 */
@SuppressWarnings("FutureReturnValueIgnored") // A failure to connect reaches a receiver instead.
public final class NatsTunnels implements Dialer {
  /** Longer than the time between pings, so that a connection in use needs no probe. */
  private static final long QUIET_NANOS = 1_500_000_000;

  private final StationLoop loop;
  private final NatsServers via;
  private final NatsSubjects subjects;
  private final SSLContext tls;
  private final SecureRandom random = new SecureRandom();
  private final Set<Dialled> open = new LinkedHashSet<>();
  private final List<ObjLongConsumer<byte[]>> listeners = new ArrayList<>();
  private volatile @Nullable CompletableFuture<NatsConnection> connecting;
  private @Nullable NatsConnection natsConnection;

  public NatsTunnels(StationLoop loop, NatsServers via, JoinCode code) {
    this.loop = loop;
    this.via = via;
    this.subjects = NatsSubjects.of(code);
    this.tls = PinnedTrust.tls(code);
    loop.everyTick(nowNanos -> open.forEach(each -> each.tick(nowNanos)));
    loop.afterClosing(this::close);
  }

  /** Subscribes to the broadcast's packets, as they are on the wire. Call it before dialling. */
  public void listen(ObjLongConsumer<byte[]> listener) {
    listeners.add(listener);
  }

  @Override
  public Connection dial(Receiver receiver) {
    Dialled dialled = new Dialled(receiver);
    CompletableFuture<NatsConnection> attempt = connecting;
    if (attempt == null || attempt.isCompletedExceptionally()) {
      attempt = connect();
      connecting = attempt;
    }

    attempt.whenComplete(
        (made, failure) ->
            loop.execute(
                nowNanos -> {
                  if (failure == null) {
                    dialled.start(adopt(made), nowNanos);
                  } else {
                    dialled.fail(
                        failure instanceof NatsLogin.Refused why
                            ? why.connectionError()
                            : ConnectionError.NATS_UNREACHABLE,
                        nowNanos);
                  }
                }));
    return dialled;
  }

  private CompletableFuture<NatsConnection> connect() {
    CompletableFuture<NatsConnection> attempt = new CompletableFuture<>();
    Thread thread =
        new Thread(
            () -> {
              try {
                attempt.complete(new NatsConnection(via, loop));
              } catch (NatsLogin.Refused refused) {
                attempt.completeExceptionally(refused);
              }
            },
            "connect to NATS");
    thread.setDaemon(true);
    thread.start();
    return attempt;
  }

  private NatsConnection adopt(NatsConnection made) {
    if (natsConnection == null) {
      natsConnection = made;
      listeners.forEach(
          each ->
              made.subscribe(
                  subjects.broadcast(),
                  (packet, nowNanos) -> each.accept(packet.getData(), nowNanos)));
    }
    return made;
  }

  private void close() {
    CompletableFuture<NatsConnection> attempt = connecting;
    if (attempt != null) {
      attempt.thenAccept(NatsConnection::close);
    }
  }

  /** One dialled connection. It holds messages until its tunnel is open. */
  private final class Dialled implements Connection {
    private final Receiver receiver;
    private final List<Message> held = new ArrayList<>();
    private @Nullable TunnelPipe pipe;
    private @Nullable Tunnel tunnel;
    private Runnable unsubscribe = () -> {};
    private boolean closed;
    private long probeNanos;

    Dialled(Receiver receiver) {
      this.receiver = receiver;
    }

    @Override
    public void send(Message message) {
      if (tunnel == null) {
        held.add(message);
      } else {
        tunnel.connection().send(message);
      }
    }

    @Override
    public void close() {
      closed = true;
      if (tunnel != null) {
        tunnel.connection().close();
      }
    }

    /**
     * An open tunnel counts as reached, because the server reports at once when no host is
     * listening.
     */
    @Override
    public boolean hasReached() {
      return tunnel != null;
    }

    void start(NatsConnection through, long nowNanos) {
      if (!through.isConnected()) {
        fail(ConnectionError.NATS_UNREACHABLE, nowNanos);
      } else if (!closed) {
        String id = HexFormat.of().toHexDigits(random.nextLong());
        unsubscribe = through.subscribe(subjects.toStudent(id), this::take);
        pipe = new TunnelPipe(through, subjects.toHost(id), subjects.toStudent(id), this::forget);
        tunnel = new Tunnel(tls, true, pipe, inner -> receiver);
        probeNanos = nowNanos + QUIET_NANOS;
        open.add(this);
        held.forEach(this::send);
        held.clear();
      }
    }

    void fail(ConnectionError connectionError, long nowNanos) {
      if (!closed) {
        closed = true;
        receiver.failed(connectionError, nowNanos);
      }
    }

    void tick(long nowNanos) {
      if (pipe != null && nowNanos - probeNanos >= 0) {
        probeNanos = nowNanos + QUIET_NANOS;
        pipe.probe();
      }
    }

    private void take(io.nats.client.Message packet, long nowNanos) {
      if (pipe != null && tunnel != null && open.contains(this)) {
        probeNanos = nowNanos + QUIET_NANOS;
        pipe.take(packet, tunnel);
      }
    }

    private void forget() {
      open.remove(this);
      unsubscribe.run();
    }
  }
}
