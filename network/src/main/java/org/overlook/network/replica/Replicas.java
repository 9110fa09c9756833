package org.overlook.network.replica;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.overlook.network.wire.Message.Offer;

/** One peer's objects as this station sees them. Any thread may call it, and it never blocks. */
public final class Replicas {
  private record Key(String name, String type) {}

  private final ObjectQuota peer;
  private final Map<Key, Replica<?>> wanted = new ConcurrentHashMap<>();
  private volatile List<Offer> offers = List.of();

  /** {@code peer} limits the objects that the other station may be master of. */
  public Replicas(ObjectQuota peer) {
    this.peer = peer;
  }

  /** The instructor's objects, with subscriptions for these replicas. */
  public static Replicas of(List<Replica<?>> replicas) {
    Replicas all = new Replicas(ObjectQuota.INSTRUCTOR);
    replicas.forEach(each -> all.wanted.put(new Key(each.name(), each.typeName()), each));
    return all;
  }

  /** The objects that the peer has now. */
  public List<Offer> list() {
    return offers;
  }

  /**
   * The replica of an object, which is the same one at every call. It is empty whenever the peer
   * has no object of that name and type, so it can be asked for before there is one.
   *
   * @throws IllegalArgumentException if this peer may not be master of that type
   */
  @SuppressWarnings("unchecked") // A type's name fixes its states.
  public <S> Replica<S> subscribe(String name, ObjectType<S> type) {
    return (Replica<S>)
        wanted.computeIfAbsent(
            new Key(name, type.name()),
            key -> {
              peer.checkObject(name, type);
              return new Replica<>(name, type);
            });
  }

  /** Empties every replica, because the master has left. For the network thread only. */
  public void clear() {
    relist(List.of());
  }

  void relist(List<Offer> present) {
    offers = List.copyOf(present);
    for (Replica<?> replica : wanted.values()) {
      if (present.stream().noneMatch(replica::matches)) {
        replica.clear();
      }
    }
  }

  Optional<Replica<?>> wanting(Offer offer) {
    return Optional.ofNullable(wanted.get(new Key(offer.name(), offer.type())));
  }
}
