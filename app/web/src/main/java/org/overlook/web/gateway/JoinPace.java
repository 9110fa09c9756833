package org.overlook.web.gateway;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Spreads out browsers that join together. Each newcomer costs the host a save and a letter to
 * every member, and a whole class of them at once would delay the instructor's view.
 */
final class JoinPace {
  private static final int MOST_A_TICK = 3;

  /** Fewer, so that one address cannot keep the others waiting. */
  private static final int MOST_FROM_ONE_ADDRESS = 2;

  /** Nobody waits longer, so that the queue cannot grow without end. */
  private static final long LONGEST_WAIT_NANOS = 20_000_000_000L;

  private final List<String> started = new ArrayList<>();

  void beginTick() {
    started.clear();
  }

  /** Whether a browser may start to join in this tick. Ask for the longest waiting first. */
  boolean tryStart(String address, long waitedNanos) {
    if (started.size() < MOST_A_TICK
        && Collections.frequency(started, address) < MOST_FROM_ONE_ADDRESS) {
      started.add(address);
      return true;
    }
    return waitedNanos > LONGEST_WAIT_NANOS;
  }
}
