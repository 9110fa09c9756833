package org.overlook.network.nats;

import java.io.IOException;
import java.security.SecureRandom;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.net.ssl.SSLContext;
import org.overlook.network.session.Via;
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
public final class Gateway {
  private static final int SHOWN_CHARACTERS = 6;

  private final Bus bus;
  private final Subjects subjects;
  private final SSLContext tls;
  private final Acceptor acceptor;
  private final Broadcast broadcast;
  private final Map<String, Guest> guests = new HashMap<>();

  private Gateway(Bus bus, ClassKey key, Acceptor acceptor) {
    Subjects named = Subjects.of(key.code());
    this.bus = bus;
    this.subjects = named;
    this.tls = key.tls();
    this.acceptor = acceptor;
    this.broadcast =
        new Broadcast(
            new SecureRandom(),
            packet -> bus.publish(named.broadcast(), null, packet),
            System.nanoTime());
  }

  /** Blocks until the server knows of the class. */
  public static Gateway open(Via via, StationLoop loop, ClassKey key, Acceptor acceptor)
      throws IOException {
    Bus bus = new Bus(via, loop);
    loop.afterClosing(bus::close);
    Gateway gateway = new Gateway(bus, key, acceptor);
    bus.subscribe(gateway.subjects.toHost("*"), gateway::arrive);
    bus.subscribe(
        gateway.subjects.broadcast(),
        (echo, nowNanos) -> gateway.broadcast.echoed(echo.getData(), nowNanos));
    bus.flush();
    loop.everyTick(gateway.broadcast::tick);
    return gateway;
  }

  /** Whether the server can be reached now. Any thread may ask. */
  public boolean isConnected() {
    return bus.isConnected();
  }

  /** Shuts all who have been hung up on out of the broadcast. Call it on the loop. */
  public void changeKey() {
    broadcast.changeKey();
    Message tune = broadcast.tune();
    List.copyOf(guests.values()).stream().filter(it -> it.welcomed).forEach(it -> it.send(tune));
  }

  private void arrive(io.nats.client.Message message, long nowNanos) {
    String id = Subjects.tunnelOf(message.getSubject());
    if (!guests.containsKey(id) && Pipe.opens(message.getData())) {
      guests.put(id, new Guest(id, nowNanos));
    }
    Guest guest = guests.get(id);
    if (guest == null) {
      Pipe.refuse(bus, subjects.toStudent(id), message.getData());
    } else {
      guest.pipe.take(message, guest.tunnel);
    }
  }

  private final class Guest implements Connection {
    private final Pipe pipe;
    private final Tunnel tunnel;
    private boolean welcomed;

    Guest(String id, long nowNanos) {
      // NATS does not say where a client is, so the tunnel's name stands in for an address.
      String address = "NATS/" + id.substring(0, Math.min(id.length(), SHOWN_CHARACTERS));
      pipe = new Pipe(bus, subjects.toStudent(id), null, () -> guests.remove(id, this));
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
