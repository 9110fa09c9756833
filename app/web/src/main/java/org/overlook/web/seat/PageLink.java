package org.overlook.web.seat;

/**
 * The way from a seat to its page. It outlives any one WebSocket, and any thread may call it.
 * Values become JSON by Jackson, and an empty {@code Optional} becomes null.
 */
public interface PageLink {
  /**
   * Sets a topic's state, which must not change afterwards. It is sent unless it equals the last.
   * Only the newest is kept while the socket is backed up, and all are sent again when the page
   * reconnects.
   */
  void state(String topic, Object value);

  /** Sends an event, in order, if the page is connected. */
  void event(String topic, Object value);

  /** Sends bytes on a channel from 0 to 255. They are dropped while the socket is backed up. */
  void bytes(int channel, byte[] payload);

  boolean isConnected();
}
