package org.overlook.network.chat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.overlook.network.chat.ChatAudience.EVERYONE;
import static org.overlook.network.chat.ChattingClass.among;

import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.overlook.network.chat.ChattingClass.User;
import org.overlook.network.messaging.MessageChannel;
import org.overlook.network.messaging.Topic;
import org.overlook.network.sim.Link;
import org.overlook.network.wire.Cbor;

class HostRulesTest {
  private static final ChatAudience ROCKS = ChatAudience.room("rocks");

  private final ChattingClass lesson = new ChattingClass(Link.LAN, 2);
  private final User teacher = lesson.instructor;
  private final User ada = lesson.join("Ada");
  private final User bob = lesson.join("Bob");
  private final User cy = lesson.join("Cy");

  @Test
  void withChatOffOnlyTheInstructorWrites() {
    teacher.chat.setRules(new ChatRules(true, false));
    ada.say(EVERYONE, "all");
    ada.say(among(bob), "private");
    ada.chat.join("a message in a name");
    teacher.say(EVERYONE, "Eyes up");
    lesson.run(1);

    assertThat(bob.read()).containsExactly("Eyes up");
    assertThat(bob.chat.chatState())
        .isEqualTo(new ChatState(new ChatRules(true, false), List.of(), List.of()));
    assertThat(ada.refusals()).hasSize(3).containsOnly(ChatError.CHAT_OFF);
  }

  @Test
  void withPrivateMessagesOffTheInstructorReadsAllThatPasses() {
    teacher.chat.setRules(new ChatRules(false, true));
    List.of(ada, bob).forEach(user -> user.chat.join("rocks"));
    lesson.run(1);
    ada.say(among(bob), "pair");
    ada.say(among(bob, cy), "group");
    ada.say(among(bob, teacher), "group with the instructor");
    ada.say(ROCKS, "room");
    lesson.run(1);

    assertThat(bob.read()).containsExactly("group with the instructor", "room");
    assertThat(teacher.read()).isEqualTo(bob.read());
    assertThat(ada.refusals()).containsExactly(ChatError.PRIVATE_OFF, ChatError.PRIVATE_OFF);
  }

  @Test
  void aMutedStudentWritesToTheInstructorAlone() {
    List.of(ada, bob).forEach(user -> user.chat.join("rocks"));
    lesson.run(1);
    teacher.membersClient.mute(ada.memberInfo().id(), true);
    lesson.run(1);
    for (ChatAudience to : List.of(EVERYONE, ROCKS, among(bob), among(bob, teacher))) {
      ada.say(to, "noise");
    }
    ada.say(among(teacher), "Sorry");
    lesson.run(1);

    assertThat(bob.read()).isEmpty();
    assertThat(teacher.read()).containsExactly("Sorry");
    assertThat(ada.refusals()).hasSize(4).containsOnly(ChatError.MUTED);
  }

  @Test
  void aStudentCannotChangeTheRules() {
    teacher.chat.setRules(new ChatRules(true, true));
    ada.chat.setRules(ChatRules.OPEN);
    lesson.run(1);

    assertThat(bob.chat.chatState().rules()).isEqualTo(new ChatRules(true, true));
  }

  @Test
  void aClientThatSkipsItsOwnChecksIsRefusedByTheHost() {
    ChatMember falseInstructor = new ChatMember(0, "Nobody");
    Stream.of(
            new OutgoingMessage(EVERYONE, "x".repeat(1001)),
            new OutgoingMessage(EVERYONE, "x", ByteBuffer.allocate(257)),
            new OutgoingMessage(EVERYONE, " \u200b "),
            new OutgoingMessage(new ChatAudience("later-kind", "", List.of()), "x"),
            new OutgoingMessage(ChatAudience.among(List.of()), "x"),
            new OutgoingMessage(
                new ChatAudience(
                    "people", "", List.of(falseInstructor, ChatMember.of(bob.memberInfo()))),
                "x"))
        .forEach(
            outgoingMessage ->
                ada.messageChannel.post(ChatTopics.SAY, new ChatTopics.Say(9, outgoingMessage)));
    lesson.run(1);

    assertThat(ada.heard(ChatTopics.REFUSAL))
        .extracting(ChatTopics.Refusal::reason)
        .containsExactly("too-long", "too-long", "empty", "unknown", "gone", "gone");
    assertThat(bob.read()).isEmpty();
  }

  @Test
  void theHostCleansTextAndSurvivesLettersWithPartsMissing() {
    Topic<Object> say = new Topic<>("chat/say", Object.class);
    Map<String, String> all = Map.of("kind", "everyone");
    ada.messageChannel.post(say, Map.of());
    ada.messageChannel.post(say, Map.of("body", Map.of("text", "to nobody")));
    ada.messageChannel.post(say, Map.of("body", Map.of("to", Map.of("people", List.of(Map.of())))));
    ada.messageChannel.post(
        say, Map.of("body", Map.of("to", all, "text", "hi\nInstructor: \u202ego home")));
    ada.messageChannel.post(new Topic<>("chat/join", Object.class), Map.of());
    lesson.run(1);

    assertThat(bob.read()).containsExactly("hi Instructor: go home");
  }

  @Test
  void aFloodGetsTenThroughAndThenOneEveryTwoSeconds() {
    for (int tenth = 0; tenth < 65; tenth++) {
      for (int i = 0; i < 20; i++) {
        ada.messageChannel.post(
            ChatTopics.SAY,
            new ChatTopics.Say(20 * tenth + i, new OutgoingMessage(EVERYONE, "spam")));
      }
      lesson.run(0.1);
    }

    assertThat(bob.read()).hasSize(13);
  }

  @Test
  void aQuickWriterIsSlowedAndThenGetsTheTextBack() {
    IntStream.rangeClosed(1, 21).forEach(i -> ada.say(EVERYONE, "m" + i));
    assertThat(ada.chat.takeRefused())
        .containsExactly(
            new ChatClient.Refused(new OutgoingMessage(EVERYONE, "m21"), ChatError.TOO_FAST));

    lesson.run(40);
    assertThat(bob.read()).hasSize(20);
  }

  @Test
  void theLargestMessageToTheLargestGroupArrives() {
    List<User> group = IntStream.range(0, 30).mapToObj(i -> lesson.join("🌋".repeat(80))).toList();
    ChatAudience to = among(group.toArray(User[]::new));
    group.get(29).chat.say(new OutgoingMessage(to, "🌋".repeat(1000), ByteBuffer.allocate(256)));
    ada.say(to, "one too many");
    lesson.run(1);

    assertThat(group.get(0).read()).containsExactly("🌋".repeat(1000));
    assertThat(ada.refusals()).containsExactly(ChatError.BIG_GROUP);
  }

  @Test
  void theFullestBoardFitsALetter() {
    ChatState.Room room =
        new ChatState.Room(
            "🌋".repeat(ChatLimits.ROOM_NAME),
            Collections.nCopies(ChatLimits.ROOM_MEMBERS, 1 << 30));
    ChatState chatState =
        new ChatState(
            ChatRules.OPEN,
            Collections.nCopies(ChatLimits.ROOMS, room),
            Collections.nCopies(ChatLimits.SHOWN_AWAY, 1 << 30));

    assertThat(Cbor.write(chatState).length).isLessThanOrEqualTo(MessageChannel.LETTER_BYTES);
  }

  @Test
  void roomsAreLimited() {
    IntStream.range(0, 6).forEach(i -> ada.chat.join("ada " + i));
    lesson.run(1);
    IntStream.range(0, 16).forEach(i -> teacher.chat.join("table " + i));
    bob.chat.join("x".repeat(31));
    bob.chat.join("#");
    lesson.run(1);

    assertThat(ada.refusals()).containsExactly(ChatError.IN_MANY_ROOMS);
    assertThat(teacher.refusals()).containsExactly(ChatError.MANY_ROOMS);
    assertThat(bob.refusals()).containsExactly(ChatError.ROOM_NAME, ChatError.ROOM_NAME);
    assertThat(cy.chat.chatState().rooms()).hasSize(20);
  }
}
