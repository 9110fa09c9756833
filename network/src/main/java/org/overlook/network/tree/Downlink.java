package org.overlook.network.tree;

import java.util.Set;
import java.util.function.LongConsumer;
import org.overlook.network.clock.PingExchange;
import org.overlook.network.replica.Publisher;
import org.overlook.network.replica.StateSource;
import org.overlook.network.wire.Connection;
import org.overlook.network.wire.ConnectionError;
import org.overlook.network.wire.Message;
import org.overlook.network.wire.Message.Beat;
import org.overlook.network.wire.Message.Hello;
import org.overlook.network.wire.Message.Relayed;
import org.overlook.network.wire.Message.State;
import org.overlook.network.wire.Message.Subscribe;
import org.overlook.network.wire.Receiver;

/**
 * A relay's end of the connection to one child. It sends nothing until the child's ticket is
 * accepted.
 */
final class Downlink implements Receiver {
  /** Just under two ticks, so that an idle edge carries ten beats a second. */
  private static final long IDLE_NANOS = 90_000_000;

  private static final long TICKET_DEADLINE_NANOS = 10_000_000_000L;

  /** What an edge needs of the station that relays. */
  interface Source extends StateSource {
    int depth();

    /** The host's clock minus this station's. */
    long offsetNanos(long nowNanos);

    /** How long the host's states take to get here. */
    long delayNanos();

    void demandChanged(long nowNanos);

    void countForwarded();
  }

  private final Source source;
  private final LongConsumer ticketShown;
  private final Connection connection;
  private final PingExchange pingExchange;
  private final Publisher publisher;
  private final long acceptedNanos;
  private String ticket = "";
  private boolean admitted;
  private boolean open = true;
  private int toldDepth;
  private long presentNanos;
  private long lastSentNanos;

  Downlink(Source source, LongConsumer ticketShown, Connection connection, long nowNanos) {
    this.source = source;
    this.ticketShown = ticketShown;
    this.connection = connection;
    this.pingExchange = new PingExchange(connection);
    this.publisher = new Publisher(source, this::forward);
    this.acceptedNanos = nowNanos;
  }

  @Override
  public void received(Message message, long nowNanos) {
    presentNanos = nowNanos;
    if (admitted) {
      pingExchange.receive(message, nowNanos);
      publisher.receive(message, nowNanos);
      if (message instanceof Subscribe) {
        source.demandChanged(nowNanos);
      }
    } else if (message instanceof Hello hello && ticket.isEmpty() && isForRelay(hello)) {
      ticket = hello.token();
      ticketShown.accept(nowNanos);
    } else {
      close();
    }
  }

  @Override
  public void failed(ConnectionError connectionError, long nowNanos) {
    open = false;
  }

  /** The child's ticket; empty until it has sent one. */
  String ticket() {
    return ticket;
  }

  boolean isAdmitted() {
    return admitted;
  }

  boolean isOpen() {
    return open;
  }

  Set<Integer> wanted() {
    return publisher.subscribed();
  }

  void admit(long nowNanos) {
    admitted = true;
    tick(nowNanos);
  }

  void flush(long nowNanos) {
    presentNanos = nowNanos;
    if (open) {
      publisher.flush(nowNanos);
    }
  }

  void tick(long nowNanos) {
    if (!admitted) {
      if (nowNanos - acceptedNanos > TICKET_DEADLINE_NANOS) {
        close();
      }
    } else if (toldDepth != source.depth() || nowNanos - lastSentNanos >= IDLE_NANOS) {
      toldDepth = source.depth();
      lastSentNanos = nowNanos;
      connection.send(new Beat(source.offsetNanos(nowNanos), source.delayNanos(), toldDepth));
    }
  }

  void close() {
    open = false;
    connection.close();
  }

  private void forward(State state) {
    lastSentNanos = presentNanos;
    source.countForwarded();
    connection.send(new Relayed(source.offsetNanos(presentNanos), state));
  }

  private static boolean isForRelay(Hello hello) {
    return hello.protocol() == Message.PROTOCOL
        && hello.purpose().equals(Hello.RELAY)
        && !hello.token().isEmpty();
  }
}
