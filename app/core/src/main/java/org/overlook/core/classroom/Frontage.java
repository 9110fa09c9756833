package org.overlook.core.classroom;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Optional;
import org.overlook.network.discovery.Discovery;
import org.overlook.network.discovery.Responders;
import org.overlook.network.nats.Gateway;
import org.overlook.network.session.ClassHost;
import org.overlook.network.session.JoinLink;
import org.overlook.network.transport.StationLoop;
import org.overlook.network.trust.ClassKey;
import org.overlook.network.trust.JoinCode;

/** How students find and reach a class: at a port of this computer, or through NATS. */
final class Frontage {
  private final List<InetAddress> addresses;
  private final Optional<Gateway> gateway;
  private final JoinLink first;
  private volatile Optional<Responders> announcement = Optional.empty();
  private volatile String shownHost;

  /** Opens the way in. */
  Frontage(Doorway doorway, StationLoop loop, ClassKey key, ClassHost host) throws IOException {
    addresses = doorway.addresses();
    if (doorway.via().isPresent()) {
      gateway = Optional.of(Gateway.open(doorway.via().get(), loop, key, host));
      first = new JoinLink(doorway.via().get(), key.code());
    } else {
      InetSocketAddress open = doorway.open(address -> loop.listen(address, key.tls(), host));
      gateway = Optional.empty();
      first = new JoinLink(open.getHostString(), open.getPort(), key.code());
    }
    shownHost = first.host();
  }

  int port() {
    return first.port();
  }

  JoinLink link(String secret) {
    return new JoinLink(
        shownHost, first.port(), new JoinCode(first.code().pin(), secret), first.via());
  }

  List<String> hosts() {
    return addresses.stream().map(Doorway::text).toList();
  }

  void showHost(String chosen) {
    shownHost = chosen;
  }

  void announce(String title, Discovery discovery) {
    if (gateway.isEmpty()) {
      announcement = Optional.of(discovery.announce(title, addresses, first.port()));
    }
  }

  void withdraw() {
    announcement.ifPresent(Responders::withdraw);
  }

  boolean isCutOff() {
    return gateway.filter(it -> !it.isConnected()).isPresent();
  }

  /** Shuts those who have left out of any broadcast. Call it on the network's thread. */
  void changeKey() {
    gateway.ifPresent(Gateway::changeKey);
  }
}
