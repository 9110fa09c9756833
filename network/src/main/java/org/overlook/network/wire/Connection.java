package org.overlook.network.wire;

/** One end of an ordered, private stream of messages. Neither method blocks or calls back. */
public interface Connection {
  void send(Message message);

  /**
   * Broadcasts a state or a flash that the whole class may see, if the route can reach everyone at
   * once. Offer it to every connection: it is sent only once. Returns false if the route cannot
   * broadcast.
   */
  default boolean broadcast(Message message) {
    return false;
  }

  /** Whether something is known to be at the other end, even if it has yet to answer. */
  default boolean hasReached() {
    return false;
  }

  /** Delivers what was sent, then hangs up. This end's {@link Receiver} hears nothing more. */
  void close();
}
