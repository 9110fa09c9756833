package org.overlook.network.chat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.overlook.network.chat.Audience.EVERYONE;
import static org.overlook.network.chat.ChattingClass.among;

import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.overlook.network.chat.ChattingClass.User;
import org.overlook.network.messaging.Line;
import org.overlook.network.messaging.Topic;
import org.overlook.network.sim.Link;
import org.overlook.network.wire.Cbor;

class HostRulesTest {
  private static final Audience ROCKS = Audience.room("rocks");

  private final ChattingClass lesson = new ChattingClass(Link.LAN, 2);
  private final User teacher = lesson.instructor;
  private final User ada = lesson.join("Ada");
  private final User bob = lesson.join("Bob");
  private final User cy = lesson.join("Cy");

  @Test
  void withChatOffOnlyTheInstructorWrites() {
    teacher.chat.setRules(new Rules(true, false));
    ada.say(EVERYONE, "all");
    ada.say(among(bob), "private");
    ada.chat.join("a message in a name");
    teacher.say(EVERYONE, "Eyes up");
    lesson.run(1);

    assertThat(bob.read()).containsExactly("Eyes up");
    assertThat(bob.chat.board()).isEqualTo(new Board(new Rules(true, false), List.of(), List.of()));
    assertThat(ada.refusals()).hasSize(3).containsOnly(Refusal.CHAT_OFF);
  }

  @Test
  void withPrivateMessagesOffTheInstructorReadsAllThatPasses() {
    teacher.chat.setRules(new Rules(false, true));
    List.of(ada, bob).forEach(user -> user.chat.join("rocks"));
    lesson.run(1);
    ada.say(among(bob), "pair");
    ada.say(among(bob, cy), "group");
    ada.say(among(bob, teacher), "group with the instructor");
    ada.say(ROCKS, "room");
    lesson.run(1);

    assertThat(bob.read()).containsExactly("group with the instructor", "room");
    assertThat(teacher.read()).isEqualTo(bob.read());
    assertThat(ada.refusals()).containsExactly(Refusal.PRIVATE_OFF, Refusal.PRIVATE_OFF);
  }

  @Test
  void aMutedStudentWritesToTheInstructorAlone() {
    List.of(ada, bob).forEach(user -> user.chat.join("rocks"));
    lesson.run(1);
    teacher.directory.mute(ada.person().id(), true);
    lesson.run(1);
    for (Audience to : List.of(EVERYONE, ROCKS, among(bob), among(bob, teacher))) {
      ada.say(to, "noise");
    }
    ada.say(among(teacher), "Sorry");
    lesson.run(1);

    assertThat(bob.read()).isEmpty();
    assertThat(teacher.read()).containsExactly("Sorry");
    assertThat(ada.refusals()).hasSize(4).containsOnly(Refusal.MUTED);
  }

  @Test
  void aStudentCannotChangeTheRules() {
    teacher.chat.setRules(new Rules(true, true));
    ada.chat.setRules(Rules.OPEN);
    lesson.run(1);

    assertThat(bob.chat.board().rules()).isEqualTo(new Rules(true, true));
  }

  @Test
  void aClientThatSkipsItsOwnChecksIsRefusedByTheHost() {
    Party falseInstructor = new Party(0, "Nobody");
    Stream.of(
            new Draft(EVERYONE, "x".repeat(1001)),
            new Draft(EVERYONE, "x", ByteBuffer.allocate(257)),
            new Draft(EVERYONE, " \u200b "),
            new Draft(new Audience("later-kind", "", List.of()), "x"),
            new Draft(Audience.among(List.of()), "x"),
            new Draft(
                new Audience("people", "", List.of(falseInstructor, Party.of(bob.person()))), "x"))
        .forEach(draft -> ada.line.post(Topics.SAY, new Topics.Say(9, draft)));
    lesson.run(1);

    assertThat(ada.heard(Topics.NO))
        .extracting(Topics.No::reason)
        .containsExactly("too-long", "too-long", "empty", "unknown", "gone", "gone");
    assertThat(bob.read()).isEmpty();
  }

  @Test
  void theHostCleansTextAndSurvivesLettersWithPartsMissing() {
    Topic<Object> say = new Topic<>("chat/say", Object.class);
    Map<String, String> all = Map.of("kind", "everyone");
    ada.line.post(say, Map.of());
    ada.line.post(say, Map.of("body", Map.of("text", "to nobody")));
    ada.line.post(say, Map.of("body", Map.of("to", Map.of("people", List.of(Map.of())))));
    ada.line.post(say, Map.of("body", Map.of("to", all, "text", "hi\nInstructor: \u202ego home")));
    ada.line.post(new Topic<>("chat/join", Object.class), Map.of());
    lesson.run(1);

    assertThat(bob.read()).containsExactly("hi Instructor: go home");
  }

  @Test
  void aFloodGetsTenThroughAndThenOneEveryTwoSeconds() {
    for (int tenth = 0; tenth < 65; tenth++) {
      for (int i = 0; i < 20; i++) {
        ada.line.post(Topics.SAY, new Topics.Say(20 * tenth + i, new Draft(EVERYONE, "spam")));
      }
      lesson.run(0.1);
    }

    assertThat(bob.read()).hasSize(13);
  }

  @Test
  void aQuickWriterIsSlowedAndThenGetsTheTextBack() {
    IntStream.rangeClosed(1, 21).forEach(i -> ada.say(EVERYONE, "m" + i));
    assertThat(ada.chat.takeRefused())
        .containsExactly(new ChatClient.Refused(new Draft(EVERYONE, "m21"), Refusal.TOO_FAST));

    lesson.run(40);
    assertThat(bob.read()).hasSize(20);
  }

  @Test
  void theLargestMessageToTheLargestGroupArrives() {
    List<User> group = IntStream.range(0, 30).mapToObj(i -> lesson.join("🌋".repeat(80))).toList();
    Audience to = among(group.toArray(User[]::new));
    group.get(29).chat.say(new Draft(to, "🌋".repeat(1000), ByteBuffer.allocate(256)));
    ada.say(to, "one too many");
    lesson.run(1);

    assertThat(group.get(0).read()).containsExactly("🌋".repeat(1000));
    assertThat(ada.refusals()).containsExactly(Refusal.BIG_GROUP);
  }

  @Test
  void theFullestBoardFitsALetter() {
    Board.Room room =
        new Board.Room(
            "🌋".repeat(Limits.ROOM_NAME), Collections.nCopies(Limits.ROOM_MEMBERS, 1 << 30));
    Board board =
        new Board(
            Rules.OPEN,
            Collections.nCopies(Limits.ROOMS, room),
            Collections.nCopies(Limits.SHOWN_AWAY, 1 << 30));

    assertThat(Cbor.write(board).length).isLessThanOrEqualTo(Line.LETTER_BYTES);
  }

  @Test
  void roomsAreLimited() {
    IntStream.range(0, 6).forEach(i -> ada.chat.join("ada " + i));
    lesson.run(1);
    IntStream.range(0, 16).forEach(i -> teacher.chat.join("table " + i));
    bob.chat.join("x".repeat(31));
    bob.chat.join("#");
    lesson.run(1);

    assertThat(ada.refusals()).containsExactly(Refusal.IN_MANY_ROOMS);
    assertThat(teacher.refusals()).containsExactly(Refusal.MANY_ROOMS);
    assertThat(bob.refusals()).containsExactly(Refusal.ROOM_NAME, Refusal.ROOM_NAME);
    assertThat(cy.chat.board().rooms()).hasSize(20);
  }
}
