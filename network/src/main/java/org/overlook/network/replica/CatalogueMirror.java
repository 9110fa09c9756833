package org.overlook.network.replica;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.overlook.network.clock.SharedClock;
import org.overlook.network.wire.Message.Listing;
import org.overlook.network.wire.Message.Offer;
import org.overlook.network.wire.Message.State;

/**
 * A copy of the peer's {@link MasterCatalogue}, from one connection: its list of objects, and each
 * one's newest state. It passes states on to the replicas.
 */
public final class CatalogueMirror implements StateSource {
  /**
   * A state older than this has its local time worked out again. Clocks take far longer to drift
   * visibly.
   */
  private static final long FRESH_NANOS = 1_000_000_000;

  private record Held(State state, long localNanos, long sinceNanos) {}

  private final Replicas replicas;
  private final Map<Integer, Offer> offers = new HashMap<>();
  private final Map<Integer, Held> held = new HashMap<>();
  private long statesTaken;

  CatalogueMirror(Replicas replicas) {
    this.replicas = replicas;
  }

  @Override
  public Optional<State> newest(int object) {
    return Optional.ofNullable(held.get(object)).map(Held::state);
  }

  public boolean isListed(int object) {
    return offers.containsKey(object);
  }

  /** The listed objects that have a replica here. */
  public Set<Integer> wanted() {
    return offers.values().stream()
        .filter(offer -> replicas.wanting(offer).isPresent())
        .map(Offer::object)
        .collect(Collectors.toSet());
  }

  /** Takes a state, whose time here is {@code localNanos}, unless it is old or not listed. */
  public void take(State state, long localNanos, long nowNanos) {
    Held before = held.get(state.object());
    if (isListed(state.object())
        && (before == null || state.sequence() - before.state().sequence() > 0)) {
      held.put(state.object(), new Held(state, localNanos, nowNanos));
      deliver(state, localNanos);
    }
  }

  /** How many states a replica has taken as new. */
  public long statesTaken() {
    return statesTaken;
  }

  void list(Listing listing) {
    offers.clear();
    listing.objects().forEach(offer -> offers.put(offer.object(), offer));
    held.keySet().retainAll(offers.keySet());
    replicas.relist(listing.objects());
  }

  boolean isEmpty() {
    return offers.isEmpty();
  }

  /**
   * Gives held states to replicas that were made after they arrived, and corrects old states' local
   * times: an active object may not be sent again for hours, while the two clocks drift apart.
   */
  void refresh(SharedClock clock, long nowNanos) {
    for (Held each : held.values()) {
      boolean fresh = nowNanos - each.sinceNanos() < FRESH_NANOS;
      State state = each.state();
      deliver(state, fresh ? each.localNanos() : clock.toLocal(state.timeNanos(), nowNanos));
    }
  }

  private void deliver(State state, long localNanos) {
    Optional<Replica<?>> replica =
        Optional.ofNullable(offers.get(state.object())).flatMap(replicas::wanting);
    if (replica.isPresent() && replica.get().accept(state, localNanos)) {
      statesTaken++;
    }
  }
}
