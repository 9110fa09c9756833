package org.overlook.network.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.overlook.network.wire.Connection;
import org.overlook.network.wire.Message.Children;
import org.overlook.network.wire.Message.Parent;
import org.overlook.network.wire.Message.Ready;
import org.overlook.network.wire.Message.Sequences;

/** A student in the host's tree: their parent, their children and their recent failures. */
final class TreeNode {
  private static final long SECOND = 1_000_000_000;
  private static final long PROBE_DEADLINE_NANOS = 12 * SECOND;

  private final String name;
  private final Connection connection;
  private final String address;
  private final Ready ready;
  private final List<TreeNode> children = new ArrayList<>();
  private final Backoff asChild = new Backoff(SECOND, 60 * SECOND);
  private final Backoff asRelay = new Backoff(10 * SECOND, 600 * SECOND);
  private boolean barred;
  private boolean distant;
  private @Nullable TreeNode parent;
  private String ticket = "";
  private boolean probing;
  private long placedNanos;
  private @Nullable Sequences sentSequences;

  TreeNode(String name, Connection connection, String address, Ready ready) {
    this.name = name;
    this.connection = connection;
    this.address = address;
    this.ready = ready;
    this.barred = ready.port() < 1 || ready.port() > 65_535;
  }

  String name() {
    return name;
  }

  /** Empty for a student whom the host serves directly. */
  Optional<TreeNode> parent() {
    return Optional.ofNullable(parent);
  }

  List<TreeNode> children() {
    return List.copyOf(children);
  }

  boolean holds(String shown) {
    return parent != null && ticket.equals(shown);
  }

  boolean isProbing() {
    return probing;
  }

  boolean isOverdue(long nowNanos) {
    return probing && nowNanos - placedNanos > PROBE_DEADLINE_NANOS;
  }

  boolean mayProbe(long nowNanos) {
    return !asChild.isWaiting(nowNanos);
  }

  boolean mayRelay(long nowNanos) {
    return !barred && !asRelay.isWaiting(nowNanos);
  }

  /** Whether it cannot relay, and holds a place where another student could. */
  boolean isDeadEnd(long nowNanos) {
    return !mayRelay(nowNanos) && children.isEmpty() && !distant;
  }

  /**
   * Whether it is likely to make a good relay. One failed probe may be the parent's fault, but more
   * suggest that this student is cut off.
   */
  boolean isPromising(long nowNanos) {
    return mayRelay(nowNanos) && asChild.failures() <= 1;
  }

  /** A loopback address would lead a student on another computer back to their own. */
  boolean mightReach(TreeNode other) {
    return isOnHost() == other.isOnHost();
  }

  void attachTo(TreeNode relay, String newTicket, long nowNanos) {
    parent = relay;
    ticket = newTicket;
    probing = true;
    placedNanos = nowNanos;
    relay.children.add(this);
    relay.listChildren();
    connection.send(new Parent(ticket, relay.address, relay.ready.port(), relay.ready.key()));
  }

  void confirm() {
    probing = false;
    asChild.succeed();
  }

  /**
   * Detaches it after its edge has failed. Only the child reports that, and it may lie, so the
   * parent is only rested from relaying for a while.
   */
  void failEdge(long nowNanos) {
    if (probing) {
      asChild.fail(nowNanos);
    }
    if (parent != null) {
      parent.asRelay.fail(nowNanos);
    }
    detach();
  }

  /** Notes that its place is too far from the host to have children, whoever holds it. */
  void markDistant() {
    distant = true;
  }

  /** Bars it from getting any more children. Returns false if it was barred already. */
  boolean bar() {
    boolean news = !barred;
    barred = true;
    return news;
  }

  /** Leaves its parent, to be served by the host. It keeps its own children. */
  void detach() {
    distant = false;
    if (parent != null) {
      connection.send(new Parent("", "", 0, ""));
      parent.children.remove(this);
      parent.listChildren();
      parent = null;
      probing = false;
    }
  }

  void sendSequences(Sequences sequences) {
    if (parent != null && !sequences.equals(sentSequences)) {
      sentSequences = sequences;
      connection.send(sequences);
    }
  }

  private void listChildren() {
    connection.send(new Children(children.stream().map(child -> child.ticket).toList()));
  }

  private boolean isOnHost() {
    return address.startsWith("127.") || address.equals("0:0:0:0:0:0:0:1");
  }
}
