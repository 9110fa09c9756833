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
 * A peer's catalogue as one connection has shown it: the listing, and each object's newest state as
 * it came. It fills the replicas.
 */
public final class CatalogueMirror implements StateSource {
  /** Clocks take far longer than this to drift apart by anything that shows. */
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
   * Fills replicas that are newer than their states, and keeps old states' times true: an active
   * object may not be sent again for hours, while the two clocks drift apart.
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
