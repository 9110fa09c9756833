package org.overlook.network.chat;

import java.time.Duration;

/**
 * Chat's limits. Lengths are in code points. They let the largest message, and the largest {@link
 * ChatState}, fit in one letter.
 */
public final class ChatLimits {
  public static final int TEXT = 1000;
  public static final int GROUP = 30;
  public static final int ROOM_NAME = 30;
  public static final int ROOMS = 20;
  public static final int ROOM_MEMBERS = 75;
  public static final int ROOMS_A_STUDENT = 5;

  /** How many messages a station keeps. */
  public static final int KEPT = 20_000;

  static final int VIEW_BYTES = 256;
  static final int SHOWN_AWAY = 1000;

  /** How many messages the host keeps: for everyone, for each room, and of each person's own. */
  static final int HISTORY = 200;

  /** How many of their own private messages a writer sends again after the host restarts. */
  static final int RESTORED = 50;

  static final int BURST = 10;

  /** The least time between messages, once a burst is used up. */
  static final Duration INTERVAL = Duration.ofSeconds(2);

  static final int PENDING = 20;

  private ChatLimits() {}

  public static boolean allowRoomName(String name) {
    return !name.isEmpty() && ChatSanitiser.length(name) <= ROOM_NAME;
  }
}
