package org.overlook.network.replica;

import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.overlook.network.wire.Message.Offer;
import org.overlook.network.wire.Message.State;

/**
 * The original of an object. However often it is set, it releases about 30 states a second while it
 * moves, a stop or a jump at once, and nothing at rest.
 */
public final class Master<S> {
  private static final long PERIOD_NANOS = 1_000_000_000 / 30;
  private static final long SLACK_NANOS = PERIOD_NANOS * 7 / 8;

  private final Offer offer;
  private final ObjectType<S> type;
  private final int incarnation;
  private final UnaryOperator<State> signer;

  private @Nullable S present;
  private long presentNanos;
  private short jumps;
  private boolean changed;
  private boolean urgent;

  private @Nullable State released;
  private int sequence;
  private long dueNanos;

  Master(
      int incarnation, int number, String name, ObjectType<S> type, UnaryOperator<State> signer) {
    this.offer = new Offer(number, name, type.name());
    this.type = type;
    this.signer = signer;
    this.incarnation = incarnation;
  }

  /** Replaces the state. A jump tells replicas not to smooth their way to it. */
  public void set(S state, boolean jump, long timeNanos) {
    boolean resting = type.atRest(state);
    if (!jump && (resting || timeNanos == presentNanos) && state.equals(present)) {
      return;
    }
    urgent |= jump || present == null || (resting && !type.atRest(present));
    if (jump) {
      jumps++;
    }
    present = state;
    presentNanos = timeNanos;
    changed = true;
  }

  Offer offer() {
    return offer;
  }

  /** Makes the present state the one to send, if it is time; says whether it did. */
  boolean release(long nowNanos) {
    if (present == null || !changed || !(urgent || nowNanos - dueNanos >= 0)) {
      return false;
    }
    // A late release brings the next forward by up to most of a period, so that uneven frames still
    // give 30 states a second.
    long lateNanos = urgent ? SLACK_NANOS : Math.min(nowNanos - dueNanos, SLACK_NANOS);
    dueNanos = nowNanos - lateNanos + PERIOD_NANOS;
    changed = false;
    urgent = false;
    ByteBuffer payload = type.encode(present);
    released =
        signer.apply(
            new State(incarnation, offer.object(), ++sequence, presentNanos, jumps, payload));
    return true;
  }

  Optional<State> released() {
    return Optional.ofNullable(released);
  }
}
