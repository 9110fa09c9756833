package org.overlook.core.classroom.recovery;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Optional;
import java.util.OptionalInt;
import org.overlook.network.session.NatsServers;

/**
 * How a class was opened, and so how to open it again. The components' names are stored, so they
 * never change.
 *
 * @param bind the address that it listens on, or empty for all
 * @param fanOut 0 for no limit
 * @param via its NATS servers, or empty for a direct class
 */
public record SavedClassSettings(String title, String bind, int port, int fanOut, String via) {
  static final String KEY = "charter";

  public Optional<InetAddress> address() throws UnknownHostException {
    return bind.isEmpty() ? Optional.empty() : Optional.of(InetAddress.getByName(bind));
  }

  public Optional<NatsServers> route() {
    return via.isEmpty() ? Optional.empty() : Optional.of(NatsServers.parse(via));
  }

  public OptionalInt limit() {
    return fanOut == 0 ? OptionalInt.empty() : OptionalInt.of(fanOut);
  }

  SavedClassSettings titled(String chosen) {
    return new SavedClassSettings(chosen, bind, port, fanOut, via);
  }
}
