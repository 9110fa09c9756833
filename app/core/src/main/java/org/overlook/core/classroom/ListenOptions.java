package org.overlook.core.classroom;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.overlook.core.classroom.recovery.SavedClassSettings;
import org.overlook.network.session.JoinLink;
import org.overlook.network.session.NatsServers;
import org.overlook.network.transport.LocalAddress;

/**
 * The address and port on which a class listens, or else its NATS servers. Overlook chooses an
 * address or port that is not given.
 */
public record ListenOptions(
    Optional<InetAddress> bind, OptionalInt port, Optional<NatsServers> via) {
  /** Leaves both the address and the port to Overlook. */
  public static final ListenOptions ANY = new ListenOptions(Optional.empty(), OptionalInt.empty());

  /** Starts to listen, and returns the port. */
  interface Listener {
    int listen(InetSocketAddress address) throws IOException;
  }

  public ListenOptions(Optional<InetAddress> bind, OptionalInt port) {
    this(bind, port, Optional.empty());
  }

  public ListenOptions {
    if (port.orElse(0) < 0 || port.orElse(0) > 65_535) {
      throw new IllegalArgumentException(
          "A port is a number from 1 to 65535, not " + port.getAsInt() + ".");
    }
  }

  /** Everyone reaches the class through NATS. */
  public static ListenOptions through(NatsServers via) {
    return new ListenOptions(Optional.empty(), OptionalInt.empty(), Optional.of(via));
  }

  /**
   * The saved address, port and route, overridden by any given now. Port 0 counts as not given. A
   * direct class never moves to NATS, since its students are waiting at its address.
   */
  ListenOptions orAsIn(SavedClassSettings savedClassSettings) throws IOException {
    return new ListenOptions(
        bind.isPresent() ? bind : savedClassSettings.address(),
        OptionalInt.of(port.orElse(0) == 0 ? savedClassSettings.port() : port.getAsInt()),
        savedClassSettings.route().map(via::orElse));
  }

  SavedClassSettings savedClassSettings(String title, int openPort, OptionalInt fanOut) {
    return new SavedClassSettings(
        title,
        bind.map(InetAddress::getHostAddress).orElse(""),
        openPort,
        fanOut.orElse(0),
        via.map(NatsServers::toString).orElse(""));
  }

  /** Starts to listen, and returns the address to give to students. */
  InetSocketAddress open(Listener listener) throws IOException {
    InetAddress shown = addresses().get(0);
    return InetSocketAddress.createUnresolved(text(shown), listenOnSomePort(listener));
  }

  private int listenOnSomePort(Listener listener) throws IOException {
    try {
      return listener.listen(at(port.orElse(JoinLink.USUAL_PORT)));
    } catch (IOException taken) {
      if (port.isEmpty()) {
        return listener.listen(at(0));
      }
      throw new IOException(
          "Port "
              + port.getAsInt()
              + (port.getAsInt() < 1024 ? " is in use or reserved" : " is already in use")
              + ", so the class cannot start. Choose another port, or leave the choice to Overlook.",
          taken);
    }
  }

  private InetSocketAddress at(int number) {
    return bind.map(address -> new InetSocketAddress(address, number))
        .orElseGet(() -> new InetSocketAddress(number));
  }

  /** Where students can reach the class, the likeliest first. */
  List<InetAddress> addresses() throws IOException {
    if (via.isPresent()) {
      return List.of();
    } else if (bind.isEmpty() || bind.get().isAnyLocalAddress()) {
      return LocalAddress.likeliestFirst(LocalAddress.all());
    }
    InetAddress address = bind.get();
    if (!address.isLoopbackAddress() && NetworkInterface.getByInetAddress(address) == null) {
      throw new IOException(
          text(address)
              + " is not an address of this computer, so the class cannot start there. Choose one"
              + " that is, or leave the choice to Overlook.");
    }
    return List.of(address);
  }

  /** An address as text, without the adapter's name, which means nothing on another computer. */
  static String text(InetAddress address) {
    return address.getHostAddress().replaceFirst("%.*", "");
  }
}
