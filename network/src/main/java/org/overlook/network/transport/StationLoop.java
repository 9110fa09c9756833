package org.overlook.network.transport;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import javax.net.ssl.SSLContext;
import org.overlook.network.session.JoinLink;
import org.overlook.network.wire.Acceptor;
import org.overlook.network.wire.Dialer;
import org.overlook.network.wire.PeerRoutes;

/**
 * The one thread that owns a station's connections and protocol, and its clock. The program uses
 * {@link NetworkLoop}; a test can put a simulated computer in its place.
 */
public interface StationLoop extends AutoCloseable {
  /** The time on the clock that tasks are given. Any thread may ask. */
  long nowNanos();

  /** Starts to accept connections, and returns the port. Port 0 means any free one. */
  int listen(InetSocketAddress address, SSLContext tls, Acceptor acceptor) throws IOException;

  /**
   * From now on, gives a guest the connections that browsers open to the port of {@link #listen}.
   * Any thread may call it.
   */
  default void sharePort(PortGuest guest) {
    throw new UnsupportedOperationException("Only a real port can be shared");
  }

  /** The direct route to a class. It is to be used on this loop only. */
  Dialer dialer(JoinLink link);

  /** The routes to classmates, for a student whose link to the host is from {@link #dialer}. */
  PeerRoutes classmates();

  /** Runs a task on the loop, with the time. After {@link #close}, it does nothing. */
  void execute(LongConsumer task);

  /**
   * As {@link #execute}, for tasks that may come in floods. They keep their order among themselves,
   * but the loop's sockets and its other tasks do not wait for them.
   */
  default void executeBehind(LongConsumer task) {
    execute(task);
  }

  /** Runs a task on the loop now, and then 20 times a second. */
  void everyTick(LongConsumer task);

  /** Everything read from the sockets so far, TLS included. */
  long bytesReceived();

  /** Everything written to the sockets so far, TLS included. */
  long bytesSent();

  /** Adds the totals of a socket that is not this loop's own. Any thread may call it. */
  void alsoCount(LongSupplier received, LongSupplier sent);

  /** Has {@link #close} run this, once the loop has stopped. */
  void afterClosing(Runnable task);

  /**
   * Runs the tasks already given, allows a second or two for the last messages to leave, and stops.
   */
  @Override
  void close();
}
