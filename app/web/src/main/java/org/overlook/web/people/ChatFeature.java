package org.overlook.web.people;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.overlook.core.chat.ChatCommands;
import org.overlook.core.chat.ChatEntry;
import org.overlook.core.chat.ChatText;
import org.overlook.core.chat.ChatViewModel;
import org.overlook.core.chat.SharedViewLink;
import org.overlook.core.text.SharedMessages;
import org.overlook.core.world.ViewType;
import org.overlook.core.world.flight.View;
import org.overlook.network.chat.ChatAudience;
import org.overlook.network.chat.ChatClient;
import org.overlook.network.chat.ChatError;
import org.overlook.network.chat.ChatLimits;
import org.overlook.network.chat.ChatMember;
import org.overlook.network.members.MemberInfo;
import org.overlook.network.members.MembersClient;
import org.overlook.network.messaging.Station;
import org.overlook.network.rate.RateLimit;
import org.overlook.web.seat.PageFeature;
import org.overlook.web.seat.PageLink;

/**
 * Runs the window's chat model for a page. The page keeps each line that is typed, and sends it
 * again after any break, until this reports it as settled: passed on, or refused with a reason.
 */
final class ChatFeature implements PageFeature {
  private static final Duration PERIOD = Duration.ofMillis(250);
  private static final int MOST_MESSAGES = 200;
  private static final int LONGEST_LINE_ID = 64;

  /** The line that was last settled, and why it was not acted on, if it was not. */
  record Settled(String id, String error) {}

  /** What the page is sent. It gets the conversation only while it shows it. */
  record Shown(int unread, Settled settled, @Nullable ChatPage page) {}

  private record Typed(String id, ChatAudience to, String text, boolean sharesView) {}

  private final PageLink link;
  private final ChatViewModel model;
  private final ChatCommands commands;
  private final SharedViewLink views;
  private final RateLimit refreshing = new RateLimit(PERIOD, 1);
  private Optional<Typed> typed = Optional.empty();
  private Settled entered = new Settled("", "");
  private Settled settled = entered;
  private int messagesShown;
  private boolean inSight;
  private boolean asked;

  /** {@code visiting} flies to a shared view, and says whether the rules allowed that. */
  ChatFeature(
      Station station,
      PageLink link,
      MembersClient members,
      Supplier<View> seen,
      Predicate<View> visiting) {
    this.link = link;
    model = new ChatViewModel(ChatClient.at(station), members);
    views =
        new SharedViewLink() {
          @Override
          public View view() {
            return seen.get();
          }

          @Override
          public void visit(View shared) {
            if (!visiting.test(shared)) {
              model.answer(SharedMessages.of("chat.view.refused"));
            }
          }
        };
    commands = new ChatCommands(model, Optional.of(views));
  }

  @Override
  public void frame(long nowNanos) {
    if (model.membersClient().me().isEmpty() || !(refreshing.tryTake(nowNanos) || asked)) {
      return;
    }
    asked = false;
    if (model.chat().pending().isEmpty()) {
      settled = entered;
      typed.ifPresent(this::enter);
      typed = Optional.empty();
    }
    inSight &= link.isConnected();
    model.refresh(inSight);
    link.state(
        "chat",
        new Shown(
            model.inbox().unreadCount(),
            settled,
            messagesShown > 0 ? ChatPage.of(model, messagesShown) : null));
  }

  @Override
  public void received(String type, JsonNode message, long nowNanos) {
    asked |= type.startsWith("chat/");
    switch (type) {
      case "chat/look" -> {
        messagesShown = Math.min(MOST_MESSAGES, message.path("messages").asInt());
        inSight = message.path("inSight").asBoolean();
      }
      case "chat/line" -> take(message);
      case "chat/turn" -> model.turnTo(audience(message.path("to")));
      case "chat/write" -> writeTo(message.path("people"));
      case "chat/join" -> commands.join(message.path("room").asText()).ifPresent(model::answer);
      case "chat/leave" -> model.leave();
      case "chat/discard" -> discard(message.path("text").asText());
      case "chat/visit" -> visit(message.path("id").asText());
      default -> {}
    }
  }

  private void take(JsonNode line) {
    String id = line.path("id").asText();
    if (id.isEmpty() || id.length() > LONGEST_LINE_ID) {
      throw new IllegalArgumentException("A line of chat needs a short id");
    } else if (!id.equals(entered.id())) {
      typed =
          Optional.of(
              new Typed(
                  id,
                  audience(line.path("to")),
                  line.path("text").asText(),
                  line.path("view").asBoolean()));
    }
  }

  private void enter(Typed line) {
    // A new seat, as after a restart, cannot tell that it has had this line. The host can.
    UUID hash = UUID.nameUUIDFromBytes(line.id().getBytes(UTF_8));
    model.chat().numberNext((hash.getLeastSignificantBits() >>> 2) + 1);
    model.turnTo(line.to());
    Optional<String> error =
        line.sharesView() ? commands.shareView(line.text()) : commands.enter(line.text());
    entered = new Settled(line.id(), error.orElse(""));
    asked = true;
  }

  private void writeTo(JsonNode ids) {
    List<MemberInfo> people = new ArrayList<>();
    ids.forEach(id -> model.membersClient().memberInfo(id.asInt()).ifPresent(people::add));
    ChatAudience to = model.privatelyWith(people);
    if (to.people().size() > ChatLimits.GROUP) {
      model.answer(ChatText.why(ChatError.BIG_GROUP));
    } else if (to.people().size() > 1) {
      model.turnTo(to);
    }
  }

  private void discard(String text) {
    for (ChatEntry entry : model.entries(0)) {
      if (entry instanceof ChatEntry.Unsent unsent
          && unsent.outgoingMessage().text().equals(text)) {
        model.discard(unsent);
        return;
      }
    }
  }

  private void visit(String id) {
    model.inbox().in(model.open()).stream()
        .filter(message -> Long.toString(message.id()).equals(id))
        .findAny()
        .ifPresent(
            message ->
                new ViewType()
                    .decode(message.body().view())
                    .ifPresentOrElse(
                        views::visit, () -> model.answer(SharedMessages.of("chat.view.unknown"))));
  }

  private static ChatAudience audience(JsonNode to) {
    List<ChatMember> people = new ArrayList<>();
    to.path("people")
        .forEach(it -> people.add(new ChatMember(it.path("id").asInt(), it.path("name").asText())));
    ChatAudience read =
        new ChatAudience(to.path("kind").asText(), to.path("room").asText(), people);
    if (people.size() > ChatLimits.GROUP
        || !(read.namesPeople() || read.namesRoom() || read.equals(ChatAudience.EVERYONE))) {
      throw new IllegalArgumentException("Not a conversation");
    }
    return read;
  }
}
