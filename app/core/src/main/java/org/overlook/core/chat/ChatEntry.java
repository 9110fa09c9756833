package org.overlook.core.chat;

import org.overlook.network.chat.ChatError;
import org.overlook.network.chat.ChatMessage;
import org.overlook.network.chat.OutgoingMessage;

/** One thing in the list of a conversation. */
public sealed interface ChatEntry {
  /** A message. It has a heading unless it follows another from the same writer. */
  record Said(ChatMessage chatMessage, boolean own, boolean headed) implements ChatEntry {}

  /** The line above the first message that was unread. */
  record Unread() implements ChatEntry {}

  /** The answer to a command, which nobody else sees. */
  record Answer(String text, long afterPost) implements ChatEntry {}

  /** A message that the host has not answered yet. */
  record Waiting(OutgoingMessage outgoingMessage) implements ChatEntry {}

  /** A message that the host refused, kept until its writer edits or discards it. */
  record Unsent(OutgoingMessage outgoingMessage, ChatError why) implements ChatEntry {}
}
