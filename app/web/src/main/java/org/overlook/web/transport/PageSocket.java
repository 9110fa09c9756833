package org.overlook.web.transport;

/** One page's WebSocket, whose messages are encrypted. Any thread may call it; none blocks. */
public interface PageSocket {
  /** Hears from all the sockets, on the server's thread. It must not block. */
  interface Listener {
    void received(PageSocket socket, byte[] message);

    void closed(PageSocket socket);

    /** Whether this is a seated browser's permission to fetch the class's files. */
    boolean permits(String permission);
  }

  /** The browser's network address. */
  String address();

  void send(byte[] message);

  /** The bytes that were given to {@link #send}, and that the network has yet to take. */
  long unsentBytes();

  /** Allows a second for what was sent to leave, and hangs up. */
  void close();
}
