package org.overlook.network.chat;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.Optional;

/**
 * A message as its writer sends it, before the host gives it an id and a time.
 *
 * @param view a shared view, which the host does not read, or no bytes
 */
public record OutgoingMessage(
    @JsonSetter(nulls = Nulls.FAIL) ChatAudience to, String text, ByteBuffer view) {
  public OutgoingMessage {
    view = Objects.requireNonNullElse(view, ByteBuffer.allocate(0));
    text = ChatSanitiser.oneLine(text);
  }

  public OutgoingMessage(ChatAudience to, String text) {
    this(to, text, ByteBuffer.allocate(0));
  }

  /** The bytes are shared, so each reader gets a position of their own. */
  @Override
  public ByteBuffer view() {
    return view.duplicate();
  }

  /** Why the message must be refused whoever sends it; empty if it is valid. */
  public Optional<ChatError> error() {
    if (text.isEmpty() && !view.hasRemaining()) {
      return Optional.of(ChatError.EMPTY);
    } else if (ChatSanitiser.length(text) > ChatLimits.TEXT
        || view.remaining() > ChatLimits.VIEW_BYTES) {
      return Optional.of(ChatError.TOO_LONG);
    } else if (to.people().size() > ChatLimits.GROUP) {
      return Optional.of(ChatError.BIG_GROUP);
    } else if (to.namesRoom() && !ChatLimits.allowRoomName(to.room())) {
      return Optional.of(ChatError.ROOM_NAME);
    }
    return Optional.empty();
  }
}
