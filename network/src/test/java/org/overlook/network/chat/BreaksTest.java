package org.overlook.network.chat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.overlook.network.chat.ChatAudience.EVERYONE;
import static org.overlook.network.chat.ChattingClass.among;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.overlook.network.chat.ChattingClass.User;
import org.overlook.network.messaging.Member;
import org.overlook.network.messaging.MessageChannel;
import org.overlook.network.messaging.Service;
import org.overlook.network.session.SimulatedClass;
import org.overlook.network.sim.Link;
import org.overlook.network.sim.SimulatedMachine;

class BreaksTest {
  private final ChattingClass lesson = new ChattingClass(Link.WIFI, 3);
  private final User ada = lesson.join("Ada");
  private final User bob = lesson.join("Bob");

  @Test
  void whatIsWrittenWhileCutOffIsPendingAndThenArrivesOnce() {
    ada.machine.unplugFor(Duration.ofSeconds(30));
    lesson.run(1);
    List<String> written = numbered("m", 15);
    written.forEach(text -> ada.say(EVERYONE, text));
    bob.say(among(ada), "where are you?");
    lesson.run(20);
    assertThat(ada.chat.pending()).extracting(OutgoingMessage::text).isEqualTo(written);

    lesson.run(40);
    assertThat(lesson.instructor.read()).isEqualTo(written);
    assertThat(ada.read()).hasSize(16).contains("where are you?");
    assertThat(ada.chat.pending()).isEmpty();
    assertThat(ada.refusals()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void nothingIsLostOrDoubledWhereverAConnectionBreaks(long seed) {
    Random random = new Random(seed);
    List<String> written = numbered("m", 60);
    for (String text : written) {
      ada.say(EVERYONE, text);
      lesson.run(random.nextDouble() * 0.05);
      SimulatedMachine victim =
          List.of(ada.machine, bob.machine, lesson.room.machine).get(random.nextInt(3));
      if (random.nextInt(4) == 0) {
        victim.stallFor(Duration.ofSeconds(3));
      } else {
        victim.resetConnections();
      }
      lesson.run(2);
    }
    lesson.run(30);

    assertThat(List.of(ada, bob, lesson.instructor))
        .allSatisfy(user -> assertThat(user.read()).isEqualTo(written));
  }

  @Test
  void aLateJoinerGetsTheLastTwoHundredWithoutALongQueue() {
    List<String> written = numbered("x".repeat(900), 230);
    for (String text : written) {
      lesson.instructor.say(EVERYONE, text);
      lesson.run(2);
    }
    List<MessageChannel> lines = new ArrayList<>();
    Service watcher =
        new Service() {
          @Override
          public void joined(Member member, long nowNanos) {
            lines.add(member.line());
          }
        };
    lesson.room.host.serviceRouter().serve(watcher, lesson.room.machine.nowNanos());
    User late = lesson.arrive(lesson.room.join("Late"));
    int longest = 0;
    for (int i = 0; i < 1000; i++) {
      lesson.run(0.01);
      longest = Math.max(longest, lines.get(lines.size() - 1).backlogBytes());
    }

    assertThat(late.read()).isEqualTo(written.subList(30, 230));
    assertThat(longest).isBetween(1, 12_000);
  }

  @Test
  void aPrivateMessageWaitsForAPaneThatOpensLater() {
    SimulatedClass.Student loading = lesson.room.join("Cy");
    lesson.run(2);
    ada.say(ChatAudience.among(ada.membersClient.people().subList(3, 4)), "welcome");
    lesson.run(2);
    User cy = lesson.arrive(loading);
    lesson.run(2);

    assertThat(cy.read()).containsExactly("welcome");
  }

  @Test
  void aRestartedHostSendsNothingToWhoeverNowHasAnOldId() {
    ada.chat.join("rocks");
    ada.chat.setAway(true);
    ada.say(EVERYONE, "before");
    lesson.run(2);
    List.of(ada, bob).forEach(user -> user.machine.unplugFor(Duration.ofSeconds(10)));
    ChatAudience toBob = among(bob);
    ada.say(toBob, "on its way");
    ada.say(toBob, "waiting");
    ada.say(EVERYONE, "after");
    lesson.restartHost();
    List<User> newcomers = List.of(lesson.join("Eve"), lesson.join("Mal"));
    lesson.run(30);

    assertThat(newcomers).allSatisfy(user -> assertThat(user.read()).containsExactly("after"));
    assertThat(bob.read()).containsExactly("before", "after");
    assertThat(ada.refusals()).containsExactly(ChatError.RESEATED, ChatError.GONE);
    assertThat(bob.chat.chatState().roomsOf(ada.memberInfo().id())).containsExactly("rocks");
    assertThat(bob.chat.chatState().away()).containsExactly(ada.memberInfo().id());
  }

  private static List<String> numbered(String stem, int count) {
    return IntStream.range(0, count).mapToObj(i -> stem + i).toList();
  }
}
