package org.overlook.network.tree;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.overlook.network.wire.Acceptor;
import org.overlook.network.wire.Connection;
import org.overlook.network.wire.Message.Children;
import org.overlook.network.wire.Receiver;

/** Passes the instructor's states on, but only to classmates whose tickets the host has listed. */
final class Relay implements Acceptor {
  private static final int MOST_STRANGERS = 2 * TreeHost.MOST_FAN_OUT;

  private final Downlink.Source source;
  private final List<Downlink> edges = new ArrayList<>();
  private final Set<String> spent = new HashSet<>();
  private Set<String> tickets = Set.of();

  Relay(Downlink.Source source) {
    this.source = source;
  }

  @Override
  public Receiver accepted(Connection connection, String address, long nowNanos) {
    edges.removeIf(edge -> !edge.isOpen());
    List<Downlink> strangers = edges.stream().filter(edge -> !edge.isAdmitted()).toList();
    if (strangers.size() >= MOST_STRANGERS) {
      strangers.get(0).close();
    }
    Downlink edge = new Downlink(source, this::admit, connection, nowNanos);
    edges.add(edge);
    return edge;
  }

  /**
   * Sets the tickets to accept. A child may connect before its ticket is listed, and then waits.
   */
  void expect(Children children, long nowNanos) {
    tickets = Set.copyOf(children.tickets());
    spent.retainAll(tickets);
    edges.stream()
        .filter(edge -> edge.isAdmitted() && !tickets.contains(edge.ticket()))
        .forEach(Downlink::close);
    admit(nowNanos);
  }

  /** The objects that any child has asked for. */
  Set<Integer> wanted() {
    Set<Integer> all = new HashSet<>();
    edges.forEach(edge -> all.addAll(edge.wanted()));
    return all;
  }

  void flush(long nowNanos) {
    edges.forEach(edge -> edge.flush(nowNanos));
  }

  void tick(long nowNanos) {
    edges.removeIf(edge -> !edge.isOpen());
    edges.forEach(edge -> edge.tick(nowNanos));
  }

  void close() {
    edges.forEach(Downlink::close);
  }

  private void admit(long nowNanos) {
    for (Downlink edge : edges) {
      if (edge.isOpen() && tickets.contains(edge.ticket()) && spent.add(edge.ticket())) {
        edge.admit(nowNanos);
      }
    }
  }
}
