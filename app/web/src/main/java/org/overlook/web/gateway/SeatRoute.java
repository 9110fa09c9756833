package org.overlook.web.gateway;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.overlook.network.wire.Connection;
import org.overlook.network.wire.ConnectionError;
import org.overlook.network.wire.Dialer;
import org.overlook.network.wire.Message;
import org.overlook.network.wire.Receiver;

/**
 * The route from a browser's station to the host. The station never loses its way to the host by
 * itself, so the route is cut while the browser is gone, and the class sees what it would of a
 * desktop student. The gateway's thread uses it.
 */
final class SeatRoute implements Dialer {
  private final BiFunction<String, Receiver, Connection> host;
  private final List<Line> lines = new ArrayList<>();
  private Optional<String> address = Optional.empty();

  /** {@code host} connects a receiver to the host, as if from an address. */
  SeatRoute(BiFunction<String, Receiver, Connection> host) {
    this.host = host;
  }

  @Override
  public Connection dial(Receiver receiver) {
    Line line = new Line(receiver);
    lines.add(line);
    address.ifPresent(line::connect);
    return line;
  }

  /** Lets the station reach the host, from the browser's present address. */
  void open(String from) {
    address = Optional.of(from);
    lines.forEach(line -> line.connect(from));
  }

  void cut(long nowNanos) {
    if (address.isPresent()) {
      address = Optional.empty();
      List.copyOf(lines).forEach(line -> line.lose(nowNanos));
    }
  }

  /** One of the station's connections. What it sends waits until the route is open. */
  private final class Line implements Connection {
    private final Receiver station;
    private final List<Message> waiting = new ArrayList<>();
    private @Nullable Connection connection;
    private boolean closed;

    Line(Receiver station) {
      this.station = station;
    }

    void connect(String from) {
      if (connection == null) {
        Connection made = host.apply(from, station);
        connection = made;
        waiting.forEach(made::send);
        waiting.clear();
      }
    }

    @Override
    public void send(Message message) {
      if (connection != null) {
        connection.send(message);
      } else if (!closed) {
        waiting.add(message);
      }
    }

    @Override
    public boolean hasReached() {
      return true;
    }

    @Override
    public void close() {
      closed = true;
      lines.remove(this);
      if (connection != null) {
        connection.close();
      }
    }

    void lose(long nowNanos) {
      if (!closed) {
        station.failed(ConnectionError.LOST, nowNanos);
        close();
      }
    }
  }
}
