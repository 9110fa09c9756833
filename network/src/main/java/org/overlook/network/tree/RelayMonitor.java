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
  private record Debt(Map<Integer, Integer> sequences, long sinceNanos) {}

  private final Map<Integer, Integer> passedOn = new HashMap<>();
  private final Deque<Debt> debts = new ArrayDeque<>();
  private Map<Integer, Integer> lastOwed = Map.of();

  /** False if the parent has already passed on a later state, as no honest one would have. */
  boolean note(State state) {
    Integer before = passedOn.put(state.object(), state.sequence());
    return before == null || state.sequence() - before >= 0;
  }

  /** For how long the parent has owed a state of an object that it was asked for. */
  long behindNanos(Sequences sequences, Set<Integer> wanted, long nowNanos) {
    Map<Integer, Integer> owed = new HashMap<>(sequences.sequences());
    owed.keySet().retainAll(wanted);
    if (!owed.equals(lastOwed)) {
      lastOwed = owed;
      debts.addLast(new Debt(owed, nowNanos));
    }
    debts.removeIf(debt -> isPaid(debt, wanted));
    return debts.isEmpty() ? 0 : nowNanos - debts.getFirst().sinceNanos();
  }

  /** Starts to count again from now. */
  void forgive() {
    debts.clear();
    lastOwed = Map.of();
  }

  private boolean isPaid(Debt debt, Set<Integer> wanted) {
    return debt.sequences().entrySet().stream()
        .filter(owed -> wanted.contains(owed.getKey()))
        .allMatch(owed -> passedOn.getOrDefault(owed.getKey(), 0) - owed.getValue() >= 0);
  }
}
