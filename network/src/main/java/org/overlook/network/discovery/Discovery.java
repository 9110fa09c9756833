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
  public Responders announce(String title, List<InetAddress> addresses, int port) {
    String id = Responders.newId();
    return new Responders(
        usable(addresses),
        (responder, rank) ->
            responder.registerService(Notice.write(responder.getName(), id, title, port)));
  }

  /** Tells the watcher, on some other thread, of all the classes nearby whenever they change. */
  public Responders watch(Consumer<List<NearbyClass>> watcher) {
    List<InetAddress> own = usable(ownAddresses());
    Sightings sightings = new Sightings(own, watcher);
    return new Responders(own, new Watch(sightings));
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
   * JmDNS never reports a service whose first record came just before the listener, so that is
   * added anew.
   */
  private record Watch(Sightings sightings) implements Responders.Duty {
    @Override
    public void start(JmDNS responder, int rank) {
      responder.addServiceListener(Notice.TYPE, new Ear(sightings, rank));
    }

    @Override
    public void repeat(JmDNS responder, int rank) {
      responder.removeServiceListener(Notice.TYPE, new Ear(sightings, rank));
      start(responder, rank);
    }
  }

  private record Ear(Sightings sightings, int rank) implements ServiceListener {
    @Override
    public void serviceAdded(ServiceEvent event) {
      Optional.ofNullable(event.getDNS().getServiceInfo(event.getType(), event.getName(), true, 1))
          .flatMap(Notice::read)
          .ifPresent(notice -> sightings.saw(rank, event.getName(), notice));
    }

    @Override
    public void serviceResolved(ServiceEvent event) {
      Notice.read(event.getInfo())
          .ifPresent(notice -> sightings.saw(rank, event.getName(), notice));
    }

    @Override
    public void serviceRemoved(ServiceEvent event) {
      sightings.lost(rank, event.getName());
    }
  }
}
