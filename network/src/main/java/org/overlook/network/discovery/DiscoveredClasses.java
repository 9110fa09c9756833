package org.overlook.network.discovery;

import java.math.BigInteger;
import java.net.InetAddress;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * The classes that mDNS has found. A class seen several times is listed once: on the likeliest
 * adapter, at the address nearest to that adapter's own.
 */
final class DiscoveredClasses {
  private static final int MOST_SERVICES = 200;

  private record Key(int rank, String instance) {}

  private final List<InetAddress> own;
  private final Map<Key, ServiceRecord> heard = new LinkedHashMap<>();
  private final Consumer<List<NearbyClass>> watcher;
  private List<NearbyClass> reported = List.of();

  /**
   * Takes this computer's addresses, likeliest first. A {@code rank} is an index into that list.
   */
  DiscoveredClasses(List<InetAddress> own, Consumer<List<NearbyClass>> watcher) {
    this.own = own;
    this.watcher = watcher;
  }

  synchronized void saw(int rank, String instance, ServiceRecord serviceRecord) {
    if (heard.size() < MOST_SERVICES) {
      heard.put(new Key(rank, instance), serviceRecord);
      notifyWatcher();
    }
  }

  synchronized void lost(int rank, String instance) {
    heard.remove(new Key(rank, instance));
    notifyWatcher();
  }

  private void notifyWatcher() {
    Map<String, NearbyClass> byId = new LinkedHashMap<>();
    heard.entrySet().stream()
        .sorted(
            Comparator.<Map.Entry<Key, ServiceRecord>>comparingInt(each -> each.getKey().rank())
                .thenComparingInt(each -> distance(each.getKey(), each.getValue())))
        .map(Map.Entry::getValue)
        .forEach(serviceRecord -> byId.putIfAbsent(serviceRecord.id(), serviceRecord.nearby()));
    List<NearbyClass> classes =
        byId.values().stream()
            .sorted(Comparator.comparing(NearbyClass::title, String.CASE_INSENSITIVE_ORDER))
            .toList();
    if (!classes.equals(reported)) {
      reported = classes;
      watcher.accept(classes);
    }
  }

  /** The number of bits after the two addresses' common prefix. Fewer suggests the same subnet. */
  private int distance(Key key, ServiceRecord serviceRecord) {
    BigInteger ours = new BigInteger(1, own.get(key.rank()).getAddress());
    return ours.xor(new BigInteger(1, serviceRecord.nearby().host().getAddress())).bitLength();
  }
}
