package org.overlook.desktop.ui.chat;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.overlook.core.world.ViewType;
import org.overlook.desktop.ui.kit.Words;
import org.overlook.network.chat.Audience;
import org.overlook.network.chat.Draft;
import org.overlook.network.chat.Limits;
import org.overlook.network.chat.Refusal;
import org.overlook.network.chat.Texts;

/** Acts on a typed line: a message, or a slash command. */
final class Typing {
  /** A slash and a word. Anything else, such as "/ 2" or "/tmp/map.tif", is a message. */
  private static final Pattern COMMAND = Pattern.compile("/(\\p{L}+|\\?)(?:\\p{Z}+(.*))?");

  private final Desk desk;
  private final Optional<Lookout> lookout;

  Typing(Desk desk, Optional<Lookout> lookout) {
    this.desk = desk;
    this.lookout = lookout;
  }

  /** Gives what is wrong with the line, if nothing could be done with it. */
  Optional<String> enter(String typed) {
    String line = Texts.oneLine(typed);
    Matcher command = COMMAND.matcher(line);
    if (command.matches()) {
      return obey(Texts.folded(command.group(1)), Objects.requireNonNullElse(command.group(2), ""));
    }
    String text = line.replaceFirst("^/(?=/\\p{L})", "");
    return text.isEmpty() ? Optional.empty() : send(new Draft(desk.open(), text));
  }

  Optional<String> shareView(String caption) {
    return lookout.isEmpty()
        ? Optional.of(Words.of("chat.view.none"))
        : send(new Draft(desk.open(), caption, new ViewType().encode(lookout.get().view())));
  }

  Optional<String> join(String room) {
    if (room.isBlank()) {
      return Optional.of(Words.of("chat.join.usage"));
    } else if (!Limits.allowRoomName(Audience.room(room).room())) {
      return Optional.of(Phrases.why(Refusal.ROOM_NAME));
    }
    return done(() -> desk.join(room));
  }

  private Optional<String> obey(String command, String rest) {
    return switch (command) {
      case "msg" -> message(rest);
      case "join" -> join(rest);
      case "leave" ->
          desk.open().namesRoom() ? done(desk::leave) : Optional.of(Words.of("chat.leave.usage"));
      case "all" ->
          rest.isEmpty()
              ? done(() -> desk.turnTo(Audience.EVERYONE))
              : send(new Draft(Audience.EVERYONE, rest));
      case "view" -> shareView(rest);
      case "who" -> done(this::who);
      case "away" -> done(() -> setAway(!rest.isEmpty() || !desk.isAway(desk.me().id())));
      case "back" -> done(() -> setAway(false));
      case "help", "?" -> done(() -> desk.answer(Words.of("chat.help.text")));
      default -> Optional.of(Words.of("chat.unknown", command));
    };
  }

  private Optional<String> message(String rest) {
    Addressed addressed;
    try {
      addressed = Addressed.read(rest, desk.directory.people());
    } catch (IllegalArgumentException unclear) {
      return Optional.of(String.valueOf(unclear.getMessage()));
    }
    Audience to = desk.privatelyWith(addressed.people());
    if (to.people().size() == 1) {
      return Optional.of(Words.of("chat.msg.self"));
    }
    return addressed.text().isEmpty()
        ? done(() -> desk.turnTo(to))
        : send(new Draft(to, addressed.text()));
  }

  private void who() {
    List<String> names = Phrases.present(desk);
    desk.answer(Words.of("chat.who", names.size(), Phrases.list(names.stream())));
  }

  private void setAway(boolean away) {
    desk.chat.setAway(away);
    desk.answer(Words.of(away ? "chat.now.away" : "chat.now.back"));
  }

  private Optional<String> send(Draft draft) {
    return desk.send(draft).map(Phrases::why);
  }

  private static Optional<String> done(Runnable action) {
    action.run();
    return Optional.empty();
  }
}
