package org.overlook.network.chat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.overlook.network.chat.ChatAudience.EVERYONE;
import static org.overlook.network.chat.ChattingClass.among;

import java.nio.ByteBuffer;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.overlook.network.chat.ChattingClass.User;
import org.overlook.network.sim.Link;

class WhoReadsTest {
  private static final ChatAudience ROCKS = ChatAudience.room("rocks");

  private final ChattingClass lesson = new ChattingClass(Link.LAN, 1);
  private final User teacher = lesson.instructor;
  private final User ada = lesson.join("Ada");
  private final User bob = lesson.join("Bob");
  private final User cy = lesson.join("Cy");

  @Test
  void everyoneReadsTheSameMessagesInTheSameOrder() {
    ada.say(EVERYONE, "one");
    bob.say(EVERYONE, "two");
    teacher.say(EVERYONE, "three");
    lesson.run(1);

    assertThat(cy.read()).containsExactlyInAnyOrder("one", "two", "three");
    assertThat(List.of(ada, bob, teacher))
        .allSatisfy(user -> assertThat(user.chat.posts()).isEqualTo(cy.chat.posts()));
  }

  @Test
  void aPrivateMessageIsSentToNobodyElseThenOrLater() {
    ada.say(among(bob), "secret");
    lesson.run(1);
    User secondBob = lesson.join("Bob");
    List.of(teacher, cy).forEach(user -> ChatClient.at(user));
    lesson.run(1);

    assertThat(bob.read()).containsExactly("secret");
    assertThat(ada.chat.posts()).isEqualTo(bob.chat.posts());
    assertThat(List.of(teacher, cy, secondBob))
        .allSatisfy(user -> assertThat(user.heard(ChatTopics.POST)).isEmpty());
  }

  @Test
  void aGroupIsOneConversationWhoeverWritesToIt() {
    ada.say(among(cy, bob), "ready?");
    bob.say(among(ada, cy), "yes");
    lesson.run(1);

    assertThat(cy.chat.posts())
        .extracting(ChatMessage::to)
        .containsExactly(among(ada, bob, cy), among(ada, bob, cy));
    assertThat(teacher.read()).isEmpty();
  }

  @Test
  void aRoomIsReadByItsMembersAndTheInstructor() {
    ada.chat.join("#Rocks");
    bob.chat.join(" ROCKS ");
    lesson.run(1);
    ada.say(ROCKS, "basalt");
    cy.say(ROCKS, "from outside");
    lesson.run(1);

    assertThat(List.of(ada, bob, teacher))
        .allSatisfy(user -> assertThat(user.read()).containsExactly("basalt"));
    assertThat(cy.read()).isEmpty();
    assertThat(cy.refusals()).containsExactly(ChatError.NOT_IN_ROOM);
    assertThat(lesson.service.membersOf("rocks"))
        .containsOnly(ada.memberInfo().id(), bob.memberInfo().id());
    assertThat(lesson.service.roomsOf(ada.memberInfo().id())).containsExactly("rocks");
  }

  @Test
  void joiningARoomBringsItsHistoryAndLeavingEndsIt() {
    ada.chat.join("rocks");
    ada.say(ROCKS, "before");
    lesson.run(1);
    bob.chat.join("rocks");
    lesson.run(1);
    bob.chat.leave("rocks");
    lesson.run(1);
    ada.say(ROCKS, "after");
    lesson.run(1);
    assertThat(bob.read()).containsExactly("before");

    ada.leave.run();
    lesson.run(1);
    assertThat(bob.chat.chatState().rooms()).isEmpty();
  }

  @Test
  void twoStudentsWithOneNameAreToldApart() {
    User other = lesson.join("ada");
    other.say(EVERYONE, "me too");
    bob.say(among(other), "only you");
    lesson.run(1);

    assertThat(cy.chat.posts())
        .extracting(chatMessage -> chatMessage.from().name())
        .containsExactly("ada (2)");
    assertThat(other.read()).contains("only you");
    assertThat(ada.read()).containsExactly("me too");
  }

  @Test
  void someoneUnavailableIsMarkedAndStillGetsMessages() {
    ada.chat.setAway(true);
    bob.say(among(ada), "for later");
    lesson.run(1);
    assertThat(bob.chat.chatState().away()).containsExactly(ada.memberInfo().id());
    assertThat(ada.read()).containsExactly("for later");

    ada.chat.setAway(false);
    lesson.run(1);
    assertThat(bob.chat.chatState().away()).isEmpty();
  }

  @Test
  void aMessageToSomeoneWhoHasLeftComesBack() {
    OutgoingMessage late = new OutgoingMessage(among(bob), "wait");
    bob.leave.run();
    lesson.run(1);
    lesson.join("Bob");
    ada.chat.say(late);
    lesson.run(1);

    assertThat(ada.chat.takeRefused())
        .containsExactly(new ChatClient.Refused(late, ChatError.GONE));
    assertThat(ada.chat.pending()).isEmpty();
  }

  @Test
  void aSharedViewArrivesByteForByte() {
    ada.chat.say(new OutgoingMessage(EVERYONE, "", ByteBuffer.wrap(new byte[] {3, 1, 4})));
    lesson.run(1);

    assertThat(List.of(bob, teacher))
        .allSatisfy(
            user ->
                assertThat(user.chat.posts().get(0).body().view())
                    .isEqualTo(ByteBuffer.wrap(new byte[] {3, 1, 4})));
  }
}
