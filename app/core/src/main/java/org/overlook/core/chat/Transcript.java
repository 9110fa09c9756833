package org.overlook.core.chat;

import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.overlook.core.text.SharedMessages;
import org.overlook.network.chat.ChatMember;
import org.overlook.network.chat.ChatMessage;
import org.overlook.network.members.MemberInfo;

/** The chat as a text file, one message a line. */
public final class Transcript {
  private static final DateTimeFormatter WHEN =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT);

  private Transcript() {}

  /**
   * The transcript's lines. A station holds only its own private messages, and leaves those out
   * unless asked.
   */
  public static List<String> lines(List<ChatMessage> posts, boolean withPrivate, ZoneId zone) {
    return posts.stream()
        .filter(chatMessage -> withPrivate || !chatMessage.to().namesPeople())
        .map(chatMessage -> line(chatMessage, zone))
        .toList();
  }

  public static byte[] bytes(List<String> lines) {
    return lines.stream()
        .map(line -> line + System.lineSeparator())
        .collect(Collectors.joining())
        .getBytes(StandardCharsets.UTF_8);
  }

  private static String line(ChatMessage chatMessage, ZoneId zone) {
    ChatMember from = chatMessage.from();
    String to = ChatText.title(chatMessage.to(), new MemberInfo(from.id(), from.name(), false));
    return SharedMessages.of(
        "chat.transcript.line",
        WHEN.format(Instant.ofEpochMilli(chatMessage.epochMillis()).atZone(zone)),
        from.name(),
        chatMessage.to().namesPeople() ? SharedMessages.of("chat.transcript.private", to) : to,
        chatMessage.body().view().hasRemaining()
            ? SharedMessages.of("chat.transcript.view", chatMessage.text()).strip()
            : chatMessage.text());
  }
}
