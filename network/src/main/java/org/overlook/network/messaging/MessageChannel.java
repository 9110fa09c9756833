package org.overlook.network.messaging;

import java.nio.ByteBuffer;

/**
 * Sends letters and flashes to one other station, across reconnections. Nothing here blocks or
 * calls back.
 */
public interface MessageChannel {
  /** The most that a letter's content may come to in CBOR. Send more as several letters. */
  int LETTER_BYTES = 16 * 1024;

  /** The most that a flash may carry. */
  int FLASH_BYTES = 4 * 1024;

  /** Sends a letter. It arrives in order and exactly once, after a reconnection if need be. */
  <T> void post(Topic<T> topic, T content);

  /**
   * Sends a flash, for data that is useless once late, on a channel from 0 to 255. It is dropped
   * while the other station is disconnected or stalled.
   */
  void flash(int channel, ByteBuffer payload);

  /**
   * Sends a flash that the whole class is being sent. On a route that can broadcast it goes only
   * once, and so may also reach members to whom it was not sent.
   */
  default void broadcastFlash(int channel, ByteBuffer payload) {
    flash(channel, payload);
  }

  /** Whether a flash would be sent now. */
  boolean isLive();

  /** The bytes of the letters that have not been acknowledged, by which to pace a long transfer. */
  int backlogBytes();
}
