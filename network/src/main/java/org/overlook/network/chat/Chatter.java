package org.overlook.network.chat;

import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.overlook.network.messaging.Member;
import org.overlook.network.rate.RateLimit;

/** What the host keeps for one member, and sends them as their line has room. */
final class Chatter {
  /** Half a mailbox's window: a live message or a view never waits long behind history. */
  private static final int QUIET_BACKLOG_BYTES = 8 * 1024;

  private static final long BOARD_EVERY_NANOS = 250_000_000;

  final Member member;
  final RateLimit writing = new RateLimit(Limits.INTERVAL, Limits.BURST);
  final RateLimit makingRooms = new RateLimit(Limits.INTERVAL, Limits.BURST);
  final RateLimit returning = new RateLimit(Limits.INTERVAL, Limits.BURST);
  boolean away;

  private final History privately = new History();
  private final NavigableMap<Long, Post> owed = new TreeMap<>();
  private boolean listening;
  private @Nullable Board told;
  private long toldNanos;

  Chatter(Member member) {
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

  void catchUpOn(History history) {
    history.replay(this::owe);
    while (owed.size() > Limits.KEPT) {
      owed.pollFirstEntry();
    }
  }

  void owe(Post post) {
    owed.put(post.id(), post);
  }

  void deliver(Post post, long number) {
    if (post.to().namesPeople()) {
      privately.add(post);
    }
    if (listening) {
      member.line().post(Topics.POST, new Topics.Delivery(number, post));
    }
  }

  void refuse(long number, String room, Refusal why) {
    member.line().post(Topics.NO, new Topics.No(number, room, why.code()));
  }

  /** Sends the newest board only, and then history, newest first. */
  void flush(Board board, long nowNanos) {
    boolean due =
        told == null || (!told.equals(board) && nowNanos - toldNanos >= BOARD_EVERY_NANOS);
    if (due && hasRoom()) {
      member.line().post(Topics.BOARD, board);
      told = board;
      toldNanos = nowNanos;
    }
    while (!owed.isEmpty() && hasRoom()) {
      member.line().post(Topics.POST, new Topics.Delivery(0, owed.pollLastEntry().getValue()));
    }
  }

  private boolean hasRoom() {
    return listening && member.line().backlogBytes() < QUIET_BACKLOG_BYTES;
  }
}
