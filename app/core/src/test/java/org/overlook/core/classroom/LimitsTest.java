package org.overlook.core.classroom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.EOFException;
import java.io.IOException;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.overlook.network.session.JoinStatus;
import org.overlook.network.wire.Cbor;
import org.overlook.network.wire.FrameCodec;
import org.overlook.network.wire.Message;
import org.overlook.network.wire.Message.Flash;
import org.overlook.network.wire.Message.Goodbye;
import org.overlook.network.wire.Message.Letter;

/** What is too large, too fast or too slow costs only its sender. */
class LimitsTest extends GuardedClass {
  @Test
  void whatIsOversizedEndsItsConnection() throws IOException {
    MisbehavingStudent huge = seated();
    huge.part(Integer.MAX_VALUE, new byte[10]);
    assertThat(huge.next(Goodbye.class).reason()).isEqualTo("garbage");

    for (Message message :
        List.of(
            new Letter(1, 1, "chat/say", ByteBuffer.allocate(16 * 1024 + 1)),
            new Flash(1, ByteBuffer.allocate(4097)),
            new Message.Subscribe(Collections.nCopies(1025, 1)))) {
      MisbehavingStudent mal = seated();
      mal.send(message);
      assertThat(mal.next(Goodbye.class).reason()).isEqualTo("forbidden");
    }
  }

  static Stream<Named<byte[]>> floods() {
    ByteBuffer empty = ByteBuffer.wrap(Cbor.write(Map.of()));
    return Stream.concat(
        Stream.of(
                new Letter(1, 1, "people/ask", empty),
                new Flash(4, empty),
                new Message.Ping(1),
                new Message.Subscribe(List.of(0)),
                new Message.Ack(1))
            .map(
                message ->
                    Named.of(message.getClass().getSimpleName(), FrameCodec.encode(message))),
        Stream.of(Named.of("An unknown kind", new byte[] {(byte) 200})));
  }

  @ParameterizedTest
  @MethodSource("floods")
  void aFloodIsCutOff(byte[] frame) throws IOException {
    seated().flood(frame, 300_000);

    SOON.until(
        instructor::takeNotice,
        Optional.of("Turned away 127.0.0.1: it sent more than a student may send.")::equals);
  }

  @Test
  void halfSentFramesAndHundredsOfIdleConnectionsShutNobodyOut() throws IOException {
    seated().part(60_000, new byte[30_000]);
    List<Socket> idle = new ArrayList<>();
    for (int i = 0; i < 600; i++) {
      idle.add(new Socket(LOOPBACK, instructor.link().port()));
      opened.add(idle.get(i));
    }
    connect().part(60_000, new byte[30_000]);

    try (StudentStation bo = StudentStation.join(instructor.link(), "Bo")) {
      SOON.until(() -> bo.status() instanceof JoinStatus.Following);
    }
    idle.get(0).setSoTimeout(10_000);
    assertThat(idle.get(0).getInputStream().readAllBytes())
        .as("the oldest has been closed")
        .hasSizeLessThan(20);
  }

  @Test
  @Tag("long")
  void aFrameThatIsNeverFinishedLosesItsConnection() throws IOException {
    MisbehavingStudent stranger = connect();
    MisbehavingStudent student = seated();
    stranger.part(100, new byte[50]);
    student.part(100, new byte[50]);

    assertThatExceptionOfType(EOFException.class).isThrownBy(() -> stranger.next(Goodbye.class));
    assertThatExceptionOfType(EOFException.class).isThrownBy(() -> student.next(Goodbye.class));
  }
}
