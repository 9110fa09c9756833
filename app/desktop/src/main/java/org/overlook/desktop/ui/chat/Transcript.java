package org.overlook.desktop.ui.chat;

import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.overlook.desktop.ui.kit.Words;
import org.overlook.network.chat.Party;
import org.overlook.network.chat.Post;
import org.overlook.network.members.Person;

/** The chat as a text file, one message a line. */
final class Transcript {
  private static final DateTimeFormatter WHEN =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT);

  private Transcript() {}

  /** A station holds nobody's private messages but its own, and leaves those out unless asked. */
  static List<String> lines(List<Post> posts, boolean withPrivate, ZoneId zone) {
    return posts.stream()
        .filter(post -> withPrivate || !post.to().namesPeople())
        .map(post -> line(post, zone))
        .toList();
  }

  static byte[] bytes(List<String> lines) {
    return lines.stream()
        .map(line -> line + System.lineSeparator())
        .collect(Collectors.joining())
        .getBytes(StandardCharsets.UTF_8);
  }

  private static String line(Post post, ZoneId zone) {
    Party from = post.from();
    String to = Phrases.title(post.to(), new Person(from.id(), from.name(), false));
    return Words.of(
        "chat.transcript.line",
        WHEN.format(Instant.ofEpochMilli(post.epochMillis()).atZone(zone)),
        from.name(),
        post.to().namesPeople() ? Words.of("chat.transcript.private", to) : to,
        post.body().view().hasRemaining()
            ? Words.of("chat.transcript.view", post.text()).strip()
            : post.text());
  }
}
