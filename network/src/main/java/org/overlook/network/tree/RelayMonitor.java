package org.overlook.network.tree;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.overlook.network.wire.Message.Sequences;
import org.overlook.network.wire.Message.State;

/** Compares what a parent has passed on with what the host says that it has sent. */
final class RelayMonitor {
  private record Expected(Map<Integer, Integer> sequences, long sinceNanos) {}

  private final Map<Integer, Integer> passedOn = new HashMap<>();
  private final Deque<Expected> outstanding = new ArrayDeque<>();
  private Map<Integer, Integer> lastExpected = Map.of();

  /**
   * Notes a state from the parent. False if it has already passed on a later one, which is a
   * replay.
   */
  boolean note(State state) {
    Integer before = passedOn.put(state.object(), state.sequence());
    return before == null || state.sequence() - before >= 0;
  }

  /**
   * How long the parent has failed to pass on a state that the host has announced, of a wanted
   * object.
   */
  long behindNanos(Sequences sequences, Set<Integer> wanted, long nowNanos) {
    Map<Integer, Integer> sequencesSent = new HashMap<>(sequences.sequences());
    sequencesSent.keySet().retainAll(wanted);
    if (!sequencesSent.equals(lastExpected)) {
      lastExpected = sequencesSent;
      outstanding.addLast(new Expected(sequencesSent, nowNanos));
    }
    outstanding.removeIf(expected -> hasArrived(expected, wanted));
    return outstanding.isEmpty() ? 0 : nowNanos - outstanding.getFirst().sinceNanos();
  }

  /** Starts to count again from now. */
  void reset() {
    outstanding.clear();
    lastExpected = Map.of();
  }

  private boolean hasArrived(Expected expected, Set<Integer> wanted) {
    return expected.sequences().entrySet().stream()
        .filter(sequencesSent -> wanted.contains(sequencesSent.getKey()))
        .allMatch(
            sequencesSent ->
                passedOn.getOrDefault(sequencesSent.getKey(), 0) - sequencesSent.getValue() >= 0);
  }
}
