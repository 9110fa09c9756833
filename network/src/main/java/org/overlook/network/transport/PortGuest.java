package org.overlook.network.transport;

/** Another server on a class's port: it takes the connections that browsers open. */
public interface PortGuest {
  /** Hangs up on browsers without telling the instructor, until the real server has started. */
  PortGuest NOT_READY = BrowserConnection::close;

  /** Called on the network's loop, so it must not block. The guest then owns the connection. */
  void take(BrowserConnection connection);
}
