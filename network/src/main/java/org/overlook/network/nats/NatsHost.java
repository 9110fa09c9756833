package org.overlook.network.nats;

import java.io.IOException;
import java.security.SecureRandom;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.net.ssl.SSLContext;
import org.overlook.network.session.NatsServers;
import org.overlook.network.transport.StationLoop;
import org.overlook.network.transport.Tunnel;
import org.overlook.network.trust.ClassKey;
import org.overlook.network.wire.Acceptor;
import org.overlook.network.wire.Connection;
import org.overlook.network.wire.Message;
import org.overlook.network.wire.Message.Welcome;

/**
 * The host's end of a class on NATS. Each tunnel is accepted as a socket would be, and those who
 * are welcomed get the key to the broadcast. It closes with its loop.
 */
public final class NatsHost {
  private static final int SHOWN_CHARACTERS = 6;

  private final NatsConnection natsConnection;
  private final NatsSubjects subjects;
  private final SSLContext tls;
  private final Acceptor acceptor;
  private final BroadcastSender broadcast;
  private final Map<String, AcceptedTunnel> tunnels = new HashMap<>();

  private NatsHost(NatsConnection natsConnection, ClassKey key, Acceptor acceptor) {
    NatsSubjects named = NatsSubjects.of(key.code());
    this.natsConnection = natsConnection;
    this.subjects = named;
    this.tls = key.tls();
    this.acceptor = acceptor;
    this.broadcast =
        new BroadcastSender(
            new SecureRandom(),
            packet -> natsConnection.publish(named.broadcast(), null, packet),
            System.nanoTime());
  }

  /** Blocks until the server knows of the class. */
  public static NatsHost open(NatsServers via, StationLoop loop, ClassKey key, Acceptor acceptor)
      throws IOException {
    NatsConnection natsConnection = new NatsConnection(via, loop);
    loop.afterClosing(natsConnection::close);
    NatsHost natsHost = new NatsHost(natsConnection, key, acceptor);
    natsConnection.subscribe(natsHost.subjects.toHost("*"), natsHost::arrive);
    natsConnection.subscribe(
        natsHost.subjects.broadcast(),
        (echo, nowNanos) -> natsHost.broadcast.echoed(echo.getData(), nowNanos));
    natsConnection.flush();
    loop.everyTick(natsHost.broadcast::tick);
    return natsHost;
  }

  /** Whether the server can be reached now. Any thread may ask. */
  public boolean isConnected() {
    return natsConnection.isConnected();
  }

  /**
   * Changes the broadcast's key, so that students who were disconnected can no longer read it. Call
   * it on the loop.
   */
  public void changeKey() {
    broadcast.changeKey();
    Message tune = broadcast.tune();
    List.copyOf(tunnels.values()).stream().filter(it -> it.welcomed).forEach(it -> it.send(tune));
  }

  private void arrive(io.nats.client.Message message, long nowNanos) {
    String id = NatsSubjects.tunnelOf(message.getSubject());
    if (!tunnels.containsKey(id) && TunnelPipe.opens(message.getData())) {
      tunnels.put(id, new AcceptedTunnel(id, nowNanos));
    }
    AcceptedTunnel acceptedTunnel = tunnels.get(id);
    if (acceptedTunnel == null) {
      TunnelPipe.refuse(natsConnection, subjects.toStudent(id), message.getData());
    } else {
      acceptedTunnel.pipe.take(message, acceptedTunnel.tunnel);
    }
  }

  private final class AcceptedTunnel implements Connection {
    private final TunnelPipe pipe;
    private final Tunnel tunnel;
    private boolean welcomed;

    AcceptedTunnel(String id, long nowNanos) {
      // NATS does not say where a client is, so the tunnel's name stands in for an address.
      String address = "NATS/" + id.substring(0, Math.min(id.length(), SHOWN_CHARACTERS));
      pipe =
          new TunnelPipe(
              natsConnection, subjects.toStudent(id), null, () -> tunnels.remove(id, this));
      tunnel = new Tunnel(tls, false, pipe, inner -> acceptor.accepted(this, address, nowNanos));
    }

    @Override
    public void send(Message message) {
      tunnel.connection().send(message);
      if (message instanceof Welcome) {
        welcomed = true;
        tunnel.connection().send(broadcast.tune());
      }
    }

    @Override
    public boolean broadcast(Message message) {
      broadcast.offer(message, System.nanoTime());
      return true;
    }

    @Override
    public void close() {
      welcomed = false;
      tunnel.connection().close();
    }
  }
}
