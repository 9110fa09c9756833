package org.overlook.core.classroom;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Optional;
import org.overlook.network.discovery.Discovery;
import org.overlook.network.discovery.MdnsResponders;
import org.overlook.network.nats.NatsHost;
import org.overlook.network.session.ClassHost;
import org.overlook.network.session.JoinLink;
import org.overlook.network.transport.StationLoop;
import org.overlook.network.trust.ClassKey;
import org.overlook.network.trust.JoinCode;

/** How students find and reach a class: at a port of this computer, or through NATS. */
final class ClassEndpoint {
  private final List<InetAddress> addresses;
  private final Optional<NatsHost> natsHost;
  private final JoinLink first;
  private volatile Optional<MdnsResponders> announcement = Optional.empty();
  private volatile String shownHost;

  /** Starts to listen on a port, or connects to the NATS server. */
  ClassEndpoint(ListenOptions listenOptions, StationLoop loop, ClassKey key, ClassHost host)
      throws IOException {
    addresses = listenOptions.addresses();
    if (listenOptions.via().isPresent()) {
      natsHost = Optional.of(NatsHost.open(listenOptions.via().get(), loop, key, host));
      first = new JoinLink(listenOptions.via().get(), key.code());
    } else {
      InetSocketAddress open = listenOptions.open(address -> loop.listen(address, key.tls(), host));
      natsHost = Optional.empty();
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
    return addresses.stream().map(ListenOptions::text).toList();
  }

  void showHost(String chosen) {
    shownHost = chosen;
  }

  void announce(String title, Discovery discovery) {
    if (natsHost.isEmpty()) {
      announcement = Optional.of(discovery.announce(title, addresses, first.port()));
    }
  }

  void withdraw() {
    announcement.ifPresent(MdnsResponders::withdraw);
  }

  boolean isCutOff() {
    return natsHost.filter(it -> !it.isConnected()).isPresent();
  }

  /**
   * Changes the key of the NATS broadcast, so that removed students cannot read it. Call it on the
   * network's thread.
   */
  void changeKey() {
    natsHost.ifPresent(NatsHost::changeKey);
  }
}
