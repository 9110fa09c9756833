package org.overlook.lab.sync;

import java.io.Closeable;
import java.io.IOException;
import java.util.Optional;
import org.overlook.core.world.flight.View;

/**
 * A server and a client that are kept in step by one {@link SyncMethod}. Each has its own clock.
 */
interface EndpointPair extends Closeable {
  /** Gives the server one of its frames. */
  void send(View view, long serverNanos);

  /** Makes one of the client's frames. There is none before the first packet. */
  Optional<ClientFrame> draw(long clientNanos);

  @Override
  default void close() throws IOException {}
}
