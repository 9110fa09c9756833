package org.overlook.network.chat;

import java.util.Arrays;
import java.util.Locale;

/** Why a message, or a request to join a room, was turned down. */
public enum ChatError {
  CHAT_OFF,
  PRIVATE_OFF,
  MUTED,
  EMPTY,
  TOO_LONG,
  TOO_FAST,
  BIG_GROUP,
  GONE,
  NOT_IN_ROOM,
  ROOM_NAME,
  ROOM_FULL,
  MANY_ROOMS,
  IN_MANY_ROOMS,
  /**
   * The host gave this station a new seat while the message was being sent. It may have arrived.
   */
  RESEATED,
  UNKNOWN;

  /** Its name on the wire. */
  public String code() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  static ChatError of(String code) {
    return Arrays.stream(values()).filter(it -> it.code().equals(code)).findAny().orElse(UNKNOWN);
  }
}
