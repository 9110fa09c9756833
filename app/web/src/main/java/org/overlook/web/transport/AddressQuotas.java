package org.overlook.web.transport;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.overlook.network.rate.RateLimit;

/**
 * Shares the server between network addresses. Behind a router a whole class has one address, so
 * each is allowed what 200 browsers need when they join at once. One thread uses it.
 *
 * @param <C> a connection
 */
final class AddressQuotas<C> {
  static final int MOST_CONNECTIONS = 4096;

  private static final class Share<C> {
    private final RateLimit connections = RateLimit.perSecond(100, 3000);
    private final RateLimit requests = RateLimit.perSecond(2000, 60_000);

    /** The open connections that carry no seat, oldest first. */
    private final Set<C> open = new LinkedHashSet<>();

    boolean isIdle(long nowNanos) {
      return open.isEmpty() && connections.isIdle(nowNanos) && requests.isIdle(nowNanos);
    }
  }

  private final Map<String, Share<C>> shares = new HashMap<>();
  private int openCount;

  /**
   * Counts a new connection, and returns one to close if a limit is passed: the new one if its
   * address connects too often, or else the oldest of the address that has most.
   */
  Optional<C> opened(String address, C connection, long nowNanos) {
    if (!shares.containsKey(address)) {
      shares.values().removeIf(share -> share.isIdle(nowNanos));
    }
    Share<C> own = share(address);
    if (!own.connections.tryTake(nowNanos)) {
      return Optional.of(connection);
    }
    own.open.add(connection);
    if (++openCount <= MOST_CONNECTIONS) {
      return Optional.empty();
    }
    return shares.values().stream()
        .max(Comparator.comparingInt(share -> share.open.size()))
        .map(share -> share.open.iterator().next());
  }

  /** Stops counting a connection that has closed, or that the seats now answer for. */
  void release(String address, C connection) {
    Share<C> own = shares.get(address);
    if (own != null && own.open.remove(connection)) {
      openCount--;
    }
  }

  boolean allowsRequest(String address, long nowNanos) {
    return share(address).requests.tryTake(nowNanos);
  }

  private Share<C> share(String address) {
    return shares.computeIfAbsent(address, absent -> new Share<>());
  }
}
