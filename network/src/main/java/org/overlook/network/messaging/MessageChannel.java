package org.overlook.network.messaging;

import java.nio.ByteBuffer;

/** The way to one other station, which outlasts connections. Nothing here blocks or calls back. */
public interface MessageChannel {
  /** The most that a letter's content may come to in CBOR. Send more as several letters. */
  int LETTER_BYTES = 16 * 1024;

  /** The most that a flash may carry. */
  int FLASH_BYTES = 4 * 1024;

  /** Sends what must arrive: in order, exactly once, and after a break if need be. */
  <T> void post(Topic<T> topic, T content);

  /**
   * Sends what is worthless once late, on a channel from 0 to 255. It is dropped while the other
   * station is cut off or stalled.
   */
  void flash(int channel, ByteBuffer payload);

  /**
   * The same, for a flash that everyone in the class is being sent. On a route that can reach them
   * all at once it goes only once, and so may reach a member on whose line it was not put.
   */
  default void flashOpenly(int channel, ByteBuffer payload) {
    flash(channel, payload);
  }

  /** Whether a flash would be sent now. */
  boolean isLive();

  /** The bytes of the letters that have not been acknowledged, by which to pace a long transfer. */
  int backlogBytes();
}
