package org.overlook.network.chat;

import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.overlook.network.messaging.Member;
import org.overlook.network.rate.RateLimit;

/** What the host keeps for one member, and sends them as their line has room. */
final class ChatMemberQueue {
  /** Half a mailbox's window: a live message or a view never waits long behind history. */
  private static final int QUIET_BACKLOG_BYTES = 8 * 1024;

  private static final long BOARD_EVERY_NANOS = 250_000_000;

  final Member member;
  final RateLimit writing = new RateLimit(ChatLimits.INTERVAL, ChatLimits.BURST);
  final RateLimit makingRooms = new RateLimit(ChatLimits.INTERVAL, ChatLimits.BURST);
  final RateLimit returning = new RateLimit(ChatLimits.INTERVAL, ChatLimits.BURST);
  boolean away;

  private final ChatHistory privately = new ChatHistory();
  private final NavigableMap<Long, ChatMessage> owed = new TreeMap<>();
  private boolean listening;
  private @Nullable ChatState told;
  private long toldNanos;

  ChatMemberQueue(Member member) {
    this.member = member;
  }

  boolean isListening() {
    return listening;
  }

  /** Their client has just started, and knows nothing. */
  void listen() {
    listening = true;
    told = null;
    catchUpOn(privately);
  }

  void catchUpOn(ChatHistory history) {
    history.replay(this::owe);
    while (owed.size() > ChatLimits.KEPT) {
      owed.pollFirstEntry();
    }
  }

  void owe(ChatMessage chatMessage) {
    owed.put(chatMessage.id(), chatMessage);
  }

  void deliver(ChatMessage chatMessage, long number) {
    if (chatMessage.to().namesPeople()) {
      privately.add(chatMessage);
    }
    if (listening) {
      member.line().post(ChatTopics.POST, new ChatTopics.Delivery(number, chatMessage));
    }
  }

  void refuse(long number, String room, ChatError why) {
    member.line().post(ChatTopics.NO, new ChatTopics.No(number, room, why.code()));
  }

  /** Sends the newest board only, and then history, newest first. */
  void flush(ChatState chatState, long nowNanos) {
    boolean due =
        told == null || (!told.equals(chatState) && nowNanos - toldNanos >= BOARD_EVERY_NANOS);
    if (due && hasRoom()) {
      member.line().post(ChatTopics.BOARD, chatState);
      told = chatState;
      toldNanos = nowNanos;
    }
    while (!owed.isEmpty() && hasRoom()) {
      member
          .line()
          .post(ChatTopics.POST, new ChatTopics.Delivery(0, owed.pollLastEntry().getValue()));
    }
  }

  private boolean hasRoom() {
    return listening && member.line().backlogBytes() < QUIET_BACKLOG_BYTES;
  }
}
