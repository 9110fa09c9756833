package org.overlook.core.chat;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.overlook.core.text.SharedMessages;
import org.overlook.core.world.ViewType;
import org.overlook.network.chat.ChatAudience;
import org.overlook.network.chat.ChatError;
import org.overlook.network.chat.ChatLimits;
import org.overlook.network.chat.ChatSanitiser;
import org.overlook.network.chat.OutgoingMessage;

/** Acts on a typed line: a message, or a slash command. */
public final class ChatCommands {
  /** A slash and a word. Anything else, such as "/ 2" or "/tmp/map.tif", is a message. */
  private static final Pattern COMMAND = Pattern.compile("/(\\p{L}+|\\?)(?:\\p{Z}+(.*))?");

  private final ChatViewModel chatViewModel;
  private final Optional<SharedViewLink> sharedViewLink;

  public ChatCommands(ChatViewModel chatViewModel, Optional<SharedViewLink> sharedViewLink) {
    this.chatViewModel = chatViewModel;
    this.sharedViewLink = sharedViewLink;
  }

  /** Acts on a line. Returns the error to show if it could not. */
  public Optional<String> enter(String typed) {
    String line = ChatSanitiser.oneLine(typed);
    Matcher command = COMMAND.matcher(line);
    if (command.matches()) {
      return runCommand(
          ChatSanitiser.folded(command.group(1)), Objects.requireNonNullElse(command.group(2), ""));
    }
    String text = line.replaceFirst("^/(?=/\\p{L})", "");
    return text.isEmpty()
        ? Optional.empty()
        : send(new OutgoingMessage(chatViewModel.open(), text));
  }

  public Optional<String> shareView(String caption) {
    return sharedViewLink.isEmpty()
        ? Optional.of(SharedMessages.of("chat.view.none"))
        : send(
            new OutgoingMessage(
                chatViewModel.open(), caption, new ViewType().encode(sharedViewLink.get().view())));
  }

  public Optional<String> join(String room) {
    if (room.isBlank()) {
      return Optional.of(SharedMessages.of("chat.join.usage"));
    } else if (!ChatLimits.allowRoomName(ChatAudience.room(room).room())) {
      return Optional.of(ChatText.why(ChatError.ROOM_NAME));
    }
    return done(() -> chatViewModel.join(room));
  }

  private Optional<String> runCommand(String command, String rest) {
    return switch (command) {
      case "msg" -> message(rest);
      case "join" -> join(rest);
      case "leave" ->
          chatViewModel.open().namesRoom()
              ? done(chatViewModel::leave)
              : Optional.of(SharedMessages.of("chat.leave.usage"));
      case "all" ->
          rest.isEmpty()
              ? done(() -> chatViewModel.turnTo(ChatAudience.EVERYONE))
              : send(new OutgoingMessage(ChatAudience.EVERYONE, rest));
      case "view" -> shareView(rest);
      case "who" -> done(this::who);
      case "away" ->
          done(() -> setAway(!rest.isEmpty() || !chatViewModel.isAway(chatViewModel.me().id())));
      case "back" -> done(() -> setAway(false));
      case "help", "?" -> done(() -> chatViewModel.answer(SharedMessages.of("chat.help.text")));
      default -> Optional.of(SharedMessages.of("chat.unknown", command));
    };
  }

  private Optional<String> message(String rest) {
    DirectMessageParser directMessageParser;
    try {
      directMessageParser = DirectMessageParser.read(rest, chatViewModel.membersClient().people());
    } catch (IllegalArgumentException unclear) {
      return Optional.of(String.valueOf(unclear.getMessage()));
    }
    ChatAudience to = chatViewModel.privatelyWith(directMessageParser.people());
    if (to.people().size() == 1) {
      return Optional.of(SharedMessages.of("chat.msg.self"));
    }
    return directMessageParser.text().isEmpty()
        ? done(() -> chatViewModel.turnTo(to))
        : send(new OutgoingMessage(to, directMessageParser.text()));
  }

  private void who() {
    List<String> names = ChatText.present(chatViewModel);
    chatViewModel.answer(
        SharedMessages.of("chat.who", names.size(), ChatText.list(names.stream())));
  }

  private void setAway(boolean away) {
    chatViewModel.chat().setAway(away);
    chatViewModel.answer(SharedMessages.of(away ? "chat.now.away" : "chat.now.back"));
  }

  private Optional<String> send(OutgoingMessage outgoingMessage) {
    return chatViewModel.send(outgoingMessage).map(ChatText::why);
  }

  private static Optional<String> done(Runnable action) {
    action.run();
    return Optional.empty();
  }
}
