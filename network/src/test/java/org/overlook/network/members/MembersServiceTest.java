package org.overlook.network.members;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.overlook.network.messaging.Mailbox;
import org.overlook.network.messaging.Member;
import org.overlook.network.messaging.MessageChannel;
import org.overlook.network.wire.Cbor;
import org.overlook.network.wire.Connection;
import org.overlook.network.wire.Message;
import org.overlook.network.wire.Message.Letter;

class MembersServiceTest {
  private static final long SECOND = 1_000_000_000;

  private final MembersService membersService = new MembersService();
  private final List<String> topics = new ArrayList<>();

  @Test
  void oneWhoKeepsAskingIsSentTheListOnceASecond() {
    Member mal = new Member(1, "Mal", recording());
    membersService.joined(mal, 0);
    Letter ask = new Letter(1, 1, "people/ask", ByteBuffer.wrap(Cbor.write(Map.of())));

    IntStream.range(0, 500).forEach(i -> membersService.onLetter(mal, ask, i));
    membersService.tick(SECOND - 1);
    assertThat(topics).containsExactly("people/changes");

    membersService.tick(SECOND);
    membersService.tick(2 * SECOND);
    assertThat(topics).containsExactly("people/changes", "people/changes");
  }

  private MessageChannel recording() {
    Mailbox mailbox = new Mailbox(1);
    mailbox.connect(
        new Connection() {
          @Override
          public void send(Message message) {
            topics.add(((Letter) message).topic());
          }

          @Override
          public void close() {}
        });
    return mailbox;
  }
}
