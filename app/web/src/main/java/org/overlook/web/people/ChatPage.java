package org.overlook.web.people;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.overlook.core.chat.ChatEntry;
import org.overlook.core.chat.ChatText;
import org.overlook.core.chat.ChatViewModel;
import org.overlook.core.text.SharedMessages;
import org.overlook.network.chat.ChatAudience;
import org.overlook.network.chat.ChatMessage;

/**
 * The open conversation, as a page shows it.
 *
 * @param forbidden why nothing can be written here, if that is so
 * @param hasEarlier whether there are messages before the first of the lines
 */
record ChatPage(
    Conversation open,
    List<Conversation> conversations,
    String readers,
    String forbidden,
    boolean inRoom,
    boolean hasEarlier,
    List<Line> lines) {
  record Conversation(ChatAudience to, String title, long unread) {}

  /**
   * One entry of the conversation.
   *
   * @param kind {@code own}, {@code instructor}, {@code said}, {@code new}, {@code answer} or
   *     {@code unsent}
   * @param id a message's id, as text because it may be too large for JavaScript's numbers
   * @param note the writer's name if the message is headed, or why it was not sent
   */
  record Line(
      String kind,
      String id,
      String text,
      String note,
      int writer,
      long epochMillis,
      boolean view) {
    private Line(String kind, String text, String note) {
      this(kind, "", text, note, 0, 0, false);
    }
  }

  /** The open conversation's last messages. Those still being sent are the page's own to show. */
  static ChatPage of(ChatViewModel model, int messages) {
    Map<ChatAudience, Long> unread = model.inbox().unreadCounts();
    Function<ChatAudience, Conversation> named =
        to -> new Conversation(to, title(model, to), unread.getOrDefault(to, 0L));
    ChatAudience open = model.open();
    return new ChatPage(
        named.apply(open),
        model.conversations().stream().map(named).toList(),
        ChatText.readers(model),
        model.whyForbidden(open).map(ChatText::why).orElse(""),
        open.namesRoom() && model.isIn(open),
        model.inbox().in(open).size() > messages,
        model.entries(messages).stream().flatMap(entry -> line(entry).stream()).toList());
  }

  private static String title(ChatViewModel model, ChatAudience to) {
    String title = ChatText.title(to, model.me());
    return !to.namesPeople() || model.areAllHere(to)
        ? title
        : SharedMessages.of("chat.over", title);
  }

  private static Optional<Line> line(ChatEntry entry) {
    if (entry instanceof ChatEntry.Said said) {
      return Optional.of(said(said));
    } else if (entry instanceof ChatEntry.Unsent unsent) {
      return Optional.of(
          new Line("unsent", unsent.outgoingMessage().text(), ChatText.why(unsent.why())));
    } else if (entry instanceof ChatEntry.Answer answer) {
      return Optional.of(new Line("answer", answer.text(), ""));
    }
    return entry instanceof ChatEntry.Unread
        ? Optional.of(new Line("new", SharedMessages.of("chat.new"), ""))
        : Optional.empty();
  }

  private static Line said(ChatEntry.Said said) {
    ChatMessage message = said.chatMessage();
    String others = message.from().isInstructor() ? "instructor" : "said";
    String writer = said.own() ? SharedMessages.of("chat.you") : message.from().name();
    return new Line(
        said.own() ? "own" : others,
        Long.toString(message.id()),
        message.text(),
        said.headed() ? writer : "",
        message.from().id(),
        message.epochMillis(),
        message.body().view().hasRemaining());
  }
}
