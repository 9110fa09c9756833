package org.overlook.network.replica;

import java.nio.BufferUnderflowException;
import java.util.Optional;
import org.overlook.network.wire.Message.Offer;
import org.overlook.network.wire.Message.State;

/**
 * A copy of another station's object, which holds only the newest state. Any thread may read it.
 */
public final class Replica<S> {
  /**
   * A state, and its time on this station's clock. {@code stretch} changes at each jump, so two
   * snapshots with the same one can be smoothed between. As clocks drift, a state's time is
   * corrected.
   */
  public record Snapshot<S>(S state, long timeNanos, long stretch) {}

  private static final long LEAST_CORRECTION_NANOS = 1_000_000;

  private final String name;
  private final ObjectType<S> type;
  private volatile Optional<Snapshot<S>> newest = Optional.empty();
  private int incarnation;
  private int object;
  private int sequence;
  private short jumps;
  private long stretch;

  public Replica(String name, ObjectType<S> type) {
    this.name = name;
    this.type = type;
  }

  public Optional<Snapshot<S>> newest() {
    return newest;
  }

  String name() {
    return name;
  }

  String typeName() {
    return type.name();
  }

  void clear() {
    newest = Optional.empty();
  }

  boolean matches(Offer offer) {
    return name.equals(offer.name()) && type.name().equals(offer.type());
  }

  /** Takes a state unless it is old or unsafe, and says whether it did. */
  boolean accept(State frame, long localNanos) {
    boolean sameRun =
        newest.isPresent() && frame.incarnation() == incarnation && frame.object() == object;
    if (sameRun && frame.sequence() - sequence <= 0) {
      if (frame.sequence() == sequence) {
        retime(localNanos);
      }
      return false;
    }
    Optional<S> state = decode(frame);
    if (state.isEmpty()) {
      return false;
    }
    if (!sameRun || frame.jumps() != jumps) {
      stretch++;
    }
    incarnation = frame.incarnation();
    object = frame.object();
    sequence = frame.sequence();
    jumps = frame.jumps();
    newest = Optional.of(new Snapshot<>(state.get(), localNanos, stretch));
    return true;
  }

  private void retime(long localNanos) {
    Snapshot<S> held = newest.orElseThrow();
    if (Math.abs(localNanos - held.timeNanos()) >= LEAST_CORRECTION_NANOS) {
      newest = Optional.of(new Snapshot<>(held.state(), localNanos, stretch));
    }
  }

  private Optional<S> decode(State frame) {
    try {
      return type.decode(frame.payload().duplicate());
    } catch (BufferUnderflowException | IllegalArgumentException unusable) {
      return Optional.empty();
    }
  }
}
