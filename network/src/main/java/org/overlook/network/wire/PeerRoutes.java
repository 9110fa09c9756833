package org.overlook.network.wire;

import java.util.Optional;
import org.overlook.network.wire.Message.Parent;
import org.overlook.network.wire.Message.Ready;

/** The routes between classmates. */
public interface PeerRoutes {
  /** A port that is open, or about to be. */
  interface Listener {
    /** Empty while the port is still opening. */
    Optional<Ready> ready();

    void close();
  }

  /** Starts to listen, on no address but that of this station's end of its link to the host. */
  Listener listen(Connection toHost, Acceptor acceptor);

  /** Starts to connect. Messages wait in the connection until the parent has proved its key. */
  Connection dial(Parent parent, Receiver receiver);
}
