package org.overlook.network.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.net.ProtocolException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.overlook.network.wire.Message.Ack;
import org.overlook.network.wire.Message.Beat;
import org.overlook.network.wire.Message.Children;
import org.overlook.network.wire.Message.Fetch;
import org.overlook.network.wire.Message.Goodbye;
import org.overlook.network.wire.Message.Hello;
import org.overlook.network.wire.Message.Invite;
import org.overlook.network.wire.Message.Listing;
import org.overlook.network.wire.Message.Offer;
import org.overlook.network.wire.Message.Parent;
import org.overlook.network.wire.Message.Piece;
import org.overlook.network.wire.Message.Ping;
import org.overlook.network.wire.Message.Pong;
import org.overlook.network.wire.Message.Ready;
import org.overlook.network.wire.Message.Relayed;
import org.overlook.network.wire.Message.Report;
import org.overlook.network.wire.Message.Sequences;
import org.overlook.network.wire.Message.State;
import org.overlook.network.wire.Message.Subscribe;
import org.overlook.network.wire.Message.Welcome;

/**
 * The frames are spelt out from docs/reference/protocol.md and RFC 8949. They must never need
 * changing.
 */
class FrameCodecTest {
  private static final ByteBuffer PAYLOAD = ByteBuffer.wrap(new byte[] {10, 11});
  private static final String STATE = "00000007 00000002 00000103 fffffffffffffffe 0004 0002 0a0b";
  private static final State UNSIGNED = new State(7, 2, 259, -2, (short) 4, PAYLOAD);

  static Stream<Arguments> released() {
    return Stream.of(
        arguments(UNSIGNED, "01" + STATE + "00"),
        arguments(
            new Relayed(9, UNSIGNED.with(PAYLOAD)), "06 0000000000000009" + STATE + "02 0a0b"),
        arguments(new Beat(-1, 5, 3), "07 ffffffffffffffff 0000000000000005 0003"),
        arguments(new Sequences(Map.of(2, 259)), "08 0001 00000002 00000103"),
        arguments(new Invite("ab"), "26 bf 'key' 'ab' ff"),
        arguments(new Ready(1000, "ab"), "27 bf 'port' 1903e8 'key' 'ab' ff"),
        arguments(
            new Parent("cd", "10.0.0.2", 1000, "ab"),
            "28 bf 'ticket' 'cd' 'address' '10.0.0.2' 'port' 1903e8 'key' 'ab' ff"),
        arguments(new Children(List.of("cd")), "29 bf 'tickets' 81 'cd' ff"),
        arguments(new Report("cd", "sound"), "2a bf 'ticket' 'cd' 'verdict' 'sound' ff"),
        arguments(
            new Message.Letter(-1, 3, "a/b", PAYLOAD),
            "09 ffffffffffffffff 0000000000000003 03 612f62 0a0b"),
        arguments(new Message.Receipt(3), "0a 0000000000000003"),
        arguments(new Message.Flash(200, PAYLOAD), "0b c8 0a0b"),
        arguments(new Message.Wait(), "2b bf ff"),
        arguments(new Ack(5), "02 0000000000000005"),
        arguments(new Ping(6), "03 0000000000000006"),
        arguments(new Pong(1, 2, 3), "04 0000000000000001 0000000000000002 0000000000000003"),
        arguments(new Piece(256, PAYLOAD), "05 0000000000000100 0a0b"),
        arguments(
            new Hello(1, "attend", "Zoë", "HT4B", ""),
            "20 bf 'protocol' 01 'purpose' 'attend' 'name' 'Zoë' 'secret' 'HT4B' 'token' '' ff"),
        arguments(
            new Welcome(1, "ab", "cd", 1000, 7),
            "21 bf 'protocol' 01 'token' 'ab' 'terrainSha256' 'cd' 'terrainBytes' 1903e8 'member' 07 ff"),
        arguments(new Goodbye("ended", "Bye"), "22 bf 'reason' 'ended' 'explanation' 'Bye' ff"),
        arguments(
            new Listing(List.of(new Offer(3, "sun", "orb"))),
            "23 bf 'objects' 81 bf 'object' 03 'name' 'sun' 'type' 'orb' ff ff"),
        arguments(new Subscribe(List.of(3, 4)), "24 bf 'objects' 82 03 04 ff"),
        arguments(new Fetch("cd", 0, 100), "25 bf 'sha256' 'cd' 'offset' 00 'length' 1864 ff"));
  }

  @ParameterizedTest
  @MethodSource("released")
  void keepsItsBytes(Message message, String frame) throws ProtocolException {
    assertThat(FrameCodec.encode(message)).isEqualTo(bytes(frame));
    assertThat(FrameCodec.decode(bytes(frame))).contains(message);
  }

  @ParameterizedTest
  @ValueSource(strings = {"00", "10 0102", "1f", "60 a0", "ff ffff"})
  void passesOverKindsThatItDoesNotKnow(String frame) throws ProtocolException {
    assertThat(FrameCodec.decode(bytes(frame))).isEmpty();
  }

  @Test
  void passesOverFieldsThatItDoesNotKnow() throws ProtocolException {
    assertThat(FrameCodec.decode(bytes("01" + STATE + "00 5167"))).contains(UNSIGNED);
    assertThat(FrameCodec.decode(bytes("24 a2 'via' 82 01 a0 'objects' 81 03")))
        .contains(new Subscribe(List.of(3)));
  }

  @Test
  void missingAndNullFieldsAreEmpty() throws ProtocolException {
    assertThat(FrameCodec.decode(bytes("20 a2 'protocol' 02 'name' f6")))
        .contains(new Hello(2, "", "", "", ""));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "02 0000",
        "01 00000007 00000002 00000103 0000000000000000 0004 ffff 0a0b",
        "20",
        "20 f6",
        "20 80",
        "24 a1 'name'",
        "24 a1 'objects' 81 f6",
        "23 a1 'objects' 81 f6",
        "24 a1 'name' 7a7fffffff",
        "24 a1 'name' 5a7fffffff"
      })
  void refusesMalformedFrames(String frame) {
    assertThatThrownBy(() -> FrameCodec.decode(bytes(frame))).isInstanceOf(ProtocolException.class);
  }

  @Test
  void refusesEndlessNesting() {
    byte[] frame = bytes("24 a1 'deep'" + "81".repeat(60_000) + "00");

    assertThatThrownBy(() -> FrameCodec.decode(frame)).isInstanceOf(ProtocolException.class);
  }

  @ParameterizedTest
  @MethodSource("released")
  void damagedFramesAreReadOrRefusedButThrowNothingElse(Message message, String frame) {
    Random random = new Random(1);
    int refused = 0;
    for (int i = 0; i < 2000; i++) {
      byte[] damaged = bytes(frame);
      damaged[random.nextInt(damaged.length)] = (byte) random.nextInt();
      damaged[random.nextInt(damaged.length)] = (byte) random.nextInt();
      try {
        FrameCodec.decode(damaged);
      } catch (ProtocolException e) {
        refused++;
      }
    }
    assertThat(refused).as("damaged frames of %s refused", message).isPositive();
  }

  /** Hexadecimal, in which 'text' stands for a CBOR text string of under 24 bytes. */
  private static byte[] bytes(String frame) {
    String hex =
        Pattern.compile("'(.*?)'")
            .matcher(frame)
            .replaceAll(
                quoted -> {
                  byte[] text = quoted.group(1).getBytes(StandardCharsets.UTF_8);
                  return Integer.toHexString(0x60 + text.length) + HexFormat.of().formatHex(text);
                });
    return HexFormat.of().parseHex(hex.replace(" ", ""));
  }
}
