package org.overlook.network.replica;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.overlook.network.wire.Message;
import org.overlook.network.wire.Message.Ack;
import org.overlook.network.wire.Message.State;
import org.overlook.network.wire.Message.Subscribe;

/**
 * Sends the newest states of subscribed objects over one connection.
 *
 * <p>A socket's buffer could hold seconds of stale states. So once the oldest unacknowledged state
 * is 200 ms overdue, nothing more is sent or queued. When the subscriber catches up, it gets
 * whatever is newest then.
 */
public final class Publisher {
  private static final long WINDOW_NANOS = 200_000_000;
  private static final int MOST_OBJECTS = 1024;
  private static final int WINDOW_BYTES = 256 * 1024;
  private static final long LONGEST_ROUND_TRIP_NANOS = 1_000_000_000;

  private record Sent(long timeNanos, int bytes) {}

  private final StateSource stateSource;
  private final Consumer<State> out;
  private final Predicate<State> broadcast;

  /** The sequence last sent for each object. The object that has waited longest comes first. */
  private final Map<Integer, Integer> sentSequences = new LinkedHashMap<>();

  private final Deque<Sent> unacknowledged = new ArrayDeque<>();
  private int unacknowledgedBytes;
  private long acknowledged;
  private long quickestAckNanos = LONGEST_ROUND_TRIP_NANOS;
  private boolean asked;

  public Publisher(StateSource stateSource, Consumer<State> out) {
    this(stateSource, out, state -> false);
  }

  /**
   * Sends an object's first state to {@code out}, and later ones only if {@code broadcast} declines
   * them.
   */
  Publisher(StateSource stateSource, Consumer<State> out, Predicate<State> broadcast) {
    this.broadcast = broadcast;
    this.stateSource = stateSource;
    this.out = out;
  }

  /** Handles subscriptions and acknowledgements, and ignores the rest. */
  public void receive(Message message, long nowNanos) {
    if (message instanceof Subscribe subscribe) {
      subscribe(subscribe.objects().stream().limit(MOST_OBJECTS).toList());
      flush(nowNanos);
    } else if (message instanceof Ack ack) {
      acknowledge(ack.states(), nowNanos);
      flush(nowNanos);
    }
  }

  /** Sends each subscribed object's newest state, if it is new here and the window is open. */
  public void flush(long nowNanos) {
    for (int object : List.copyOf(sentSequences.keySet())) {
      if (overdueNanos(nowNanos) > WINDOW_NANOS || unacknowledgedBytes >= WINDOW_BYTES) {
        return;
      }
      stateSource
          .newest(object)
          .filter(state -> state.sequence() != sentSequences.getOrDefault(object, 0))
          .ifPresent(state -> send(state, nowNanos));
    }
  }

  /** Whether the other end has said what it wants, even if that is nothing. */
  public boolean wasAsked() {
    return asked;
  }

  /** Whether any state has reached the other end. */
  public boolean hasDelivered() {
    return acknowledged > 0;
  }

  public Set<Integer> subscribed() {
    return Set.copyOf(sentSequences.keySet());
  }

  /** How much longer than this link's quickest round trip the oldest state has waited. */
  public long overdueNanos(long nowNanos) {
    Sent oldest = unacknowledged.peekFirst();
    return oldest == null ? 0 : nowNanos - oldest.timeNanos() - quickestAckNanos;
  }

  private void subscribe(List<Integer> objects) {
    asked = true;
    sentSequences.keySet().retainAll(objects);
    objects.forEach(object -> sentSequences.putIfAbsent(object, 0));
  }

  private void acknowledge(long states, long nowNanos) {
    while (acknowledged < states && !unacknowledged.isEmpty()) {
      Sent sent = unacknowledged.removeFirst();
      quickestAckNanos = Math.min(quickestAckNanos, nowNanos - sent.timeNanos());
      unacknowledgedBytes -= sent.bytes();
      acknowledged++;
    }
  }

  private void send(State state, long nowNanos) {
    boolean first = Objects.equals(sentSequences.remove(state.object()), 0);
    sentSequences.put(state.object(), state.sequence());
    if (!first && broadcast.test(state)) {
      return;
    }
    unacknowledged.addLast(new Sent(nowNanos, state.payload().remaining()));
    unacknowledgedBytes += state.payload().remaining();
    out.accept(state);
  }
}
