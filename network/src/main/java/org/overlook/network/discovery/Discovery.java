package org.overlook.network.discovery;

import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.SocketException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import javax.jmdns.JmDNS;
import javax.jmdns.ServiceEvent;
import javax.jmdns.ServiceListener;
import org.overlook.network.transport.LocalAddress;

/** Announces a class, and looks for others, over IPv4 multicast. It is never given a join code. */
public final class Discovery {
  private static final Logger LOG = Logger.getLogger(Discovery.class.getName());

  private final boolean offline;

  /** Discovery that does nothing at all if {@code OVERLOOK_OFFLINE} is set. */
  public Discovery(Map<String, String> environment) {
    offline = !environment.getOrDefault("OVERLOOK_OFFLINE", "").strip().matches("(?i)|0|false|no");
  }

  public boolean isOn() {
    return !offline;
  }

  /** Tells the networks of these addresses that a class listens there, until closed. */
  public MdnsResponders announce(String title, List<InetAddress> addresses, int port) {
    String id = MdnsResponders.newId();
    return new MdnsResponders(
        usable(addresses),
        (responder, rank) ->
            responder.registerService(ServiceRecord.write(responder.getName(), id, title, port)));
  }

  /** Tells the watcher, on some other thread, of all the classes nearby whenever they change. */
  public MdnsResponders watch(Consumer<List<NearbyClass>> watcher) {
    List<InetAddress> own = usable(ownAddresses());
    DiscoveredClasses discoveredClasses = new DiscoveredClasses(own, watcher);
    return new MdnsResponders(own, new Watch(discoveredClasses));
  }

  List<InetAddress> usable(List<InetAddress> addresses) {
    return addresses.stream()
        .filter(
            address -> !offline && address instanceof Inet4Address && !address.isLoopbackAddress())
        .toList();
  }

  private static List<InetAddress> ownAddresses() {
    try {
      return LocalAddress.likeliestFirst(LocalAddress.all());
    } catch (SocketException e) {
      LOG.log(Level.INFO, "The network adapters cannot be listed", e);
      return List.of();
    }
  }

  /**
   * Listens for classes. JmDNS never reports a service whose first record arrived just before the
   * listener was added, so the listener is added again every few seconds.
   */
  private record Watch(DiscoveredClasses found) implements MdnsResponders.Task {
    @Override
    public void start(JmDNS responder, int rank) {
      responder.addServiceListener(ServiceRecord.TYPE, new Listener(found, rank));
    }

    @Override
    public void repeat(JmDNS responder, int rank) {
      responder.removeServiceListener(ServiceRecord.TYPE, new Listener(found, rank));
      start(responder, rank);
    }
  }

  private record Listener(DiscoveredClasses found, int rank) implements ServiceListener {
    @Override
    public void serviceAdded(ServiceEvent event) {
      Optional.ofNullable(event.getDNS().getServiceInfo(event.getType(), event.getName(), true, 1))
          .flatMap(ServiceRecord::read)
          .ifPresent(serviceRecord -> found.saw(rank, event.getName(), serviceRecord));
    }

    @Override
    public void serviceResolved(ServiceEvent event) {
      ServiceRecord.read(event.getInfo())
          .ifPresent(serviceRecord -> found.saw(rank, event.getName(), serviceRecord));
    }

    @Override
    public void serviceRemoved(ServiceEvent event) {
      found.lost(rank, event.getName());
    }
  }
}
