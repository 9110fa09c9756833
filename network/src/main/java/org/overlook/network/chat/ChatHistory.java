package org.overlook.network.chat;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;

/** The last messages of some kind, for those who come late. */
final class ChatHistory {
  private final Deque<ChatMessage> posts = new ArrayDeque<>();

  void add(ChatMessage chatMessage) {
    posts.add(chatMessage);
    if (posts.size() > ChatLimits.HISTORY) {
      posts.remove();
    }
  }

  void replay(Consumer<ChatMessage> reader) {
    posts.forEach(reader);
  }
}
