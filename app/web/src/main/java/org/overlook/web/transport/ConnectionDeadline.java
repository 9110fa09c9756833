package org.overlook.web.transport;

import io.netty.channel.Channel;
import java.time.Duration;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Closes a connection whose next step does not come in time. Use it on the connection's thread. */
@SuppressWarnings("FutureReturnValueIgnored") // It is the future that it was called on.
final class ConnectionDeadline {
  private final Channel channel;
  private @Nullable Future<?> closing;

  ConnectionDeadline(Channel channel) {
    this.channel = channel;
    channel.closeFuture().addListener(closed -> lift());
  }

  /** Sets the deadline, in place of any before. */
  void set(Duration fromNow) {
    lift();
    if (channel.isOpen()) {
      closing =
          channel
              .eventLoop()
              .schedule(() -> channel.close(), fromNow.toNanos(), TimeUnit.NANOSECONDS);
    }
  }

  void lift() {
    if (closing != null) {
      closing.cancel(false);
      closing = null;
    }
  }
}
