package org.overlook.desktop.ui.chat;

import org.overlook.network.chat.Draft;
import org.overlook.network.chat.Post;
import org.overlook.network.chat.Refusal;

/** One thing in the list of a conversation. */
sealed interface Entry {
  /** A message. It has a heading unless it follows another from the same writer. */
  record Said(Post post, boolean own, boolean headed) implements Entry {}

  /** The line above the first message that was unread. */
  record Unread() implements Entry {}

  /** The answer to a command, which nobody else sees. */
  record Answer(String text, long afterPost) implements Entry {}

  /** A message that the host has not answered yet. */
  record Waiting(Draft draft) implements Entry {}

  /** A message that came back, kept until its writer edits or discards it. */
  record Unsent(Draft draft, Refusal why) implements Entry {}
}
