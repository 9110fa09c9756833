package org.overlook.web.gateway;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.overlook.core.classroom.quiz.QuizClient;
import org.overlook.network.wire.Connection;
import org.overlook.network.wire.ConnectionError;
import org.overlook.network.wire.Dialer;
import org.overlook.network.wire.Message;
import org.overlook.network.wire.Message.Letter;
import org.overlook.network.wire.Receiver;

/**
 * The route from a browser's station to the host. The station never loses its way to the host by
 * itself, so the route is cut while the browser is gone, and the class sees what it would of a
 * desktop student. The gateway's thread uses it.
 */
final class SeatRoute implements Dialer {
  /** Runs a task once the page has answered something that is sent to it now. */
  interface RoundTrip {
    void then(Runnable task);
  }

  private final BiFunction<String, Receiver, Connection> host;
  private final RoundTrip roundTrip;
  private final List<Line> lines = new ArrayList<>();
  private Optional<String> address = Optional.empty();

  /** {@code host} connects a receiver to the host, as if from an address. */
  SeatRoute(BiFunction<String, Receiver, Connection> host, RoundTrip roundTrip) {
    this.host = host;
    this.roundTrip = roundTrip;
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
      List.copyOf(lines).forEach(line -> line.failed(ConnectionError.LOST, nowNanos));
    }
  }

  /** One of the station's connections. What it sends waits until the route is open. */
  private final class Line implements Connection, Receiver {
    private final Receiver station;
    private final List<Message> waiting = new ArrayList<>();
    private final Queue<Letter> held = new ArrayDeque<>();
    private @Nullable Connection connection;
    private boolean closed;
    private long heardNanos;

    Line(Receiver station) {
      this.station = station;
    }

    void connect(String from) {
      if (connection == null) {
        Connection made = host.apply(from, this);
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

    /**
     * A station that hears of a question's closing gives its last answer. The page may hold a newer
     * one, given while it was cut off, so that letter and those behind it wait for a round trip.
     */
    @Override
    public void received(Message message, long nowNanos) {
      heardNanos = nowNanos;
      if (message instanceof Letter letter
          && (!held.isEmpty() || QuizClient.closesQuestion(letter))) {
        held.add(letter);
        if (held.size() == 1) {
          roundTrip.then(this::release);
        }
      } else {
        station.received(message, nowNanos);
      }
    }

    @Override
    public void failed(ConnectionError connectionError, long nowNanos) {
      if (!closed) {
        station.failed(connectionError, nowNanos);
        close();
      }
    }

    private void release() {
      while (!closed && !held.isEmpty()) {
        station.received(held.remove(), heardNanos);
      }
    }
  }
}
