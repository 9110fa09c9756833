package org.overlook.network.wire;

import java.io.IOException;
import java.net.ProtocolException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.overlook.network.wire.Message.Ack;
import org.overlook.network.wire.Message.Beat;
import org.overlook.network.wire.Message.Children;
import org.overlook.network.wire.Message.Event;
import org.overlook.network.wire.Message.Fetch;
import org.overlook.network.wire.Message.Flash;
import org.overlook.network.wire.Message.Goodbye;
import org.overlook.network.wire.Message.Hello;
import org.overlook.network.wire.Message.Invite;
import org.overlook.network.wire.Message.Letter;
import org.overlook.network.wire.Message.Listing;
import org.overlook.network.wire.Message.Parent;
import org.overlook.network.wire.Message.Piece;
import org.overlook.network.wire.Message.Ping;
import org.overlook.network.wire.Message.Pong;
import org.overlook.network.wire.Message.Ready;
import org.overlook.network.wire.Message.Receipt;
import org.overlook.network.wire.Message.Relayed;
import org.overlook.network.wire.Message.Report;
import org.overlook.network.wire.Message.Sequences;
import org.overlook.network.wire.Message.State;
import org.overlook.network.wire.Message.Subscribe;
import org.overlook.network.wire.Message.Welcome;

/** Turns messages into frames and back. A frame is one byte for its kind, and then its body. */
public final class FrameCodec {
  /** No frame is longer. */
  public static final int MOST_BYTES = 64 * 1024;

  private static final int STATE = 1;
  private static final int ACK = 2;
  private static final int PING = 3;
  private static final int PONG = 4;
  private static final int PIECE = 5;
  private static final int RELAYED = 6;
  private static final int BEAT = 7;
  private static final int SEQUENCES = 8;
  private static final int LETTER = 9;
  private static final int RECEIPT = 10;
  private static final int FLASH = 11;
  private static final int FIRST_EVENT = 32;

  /** In the order of their kinds: a new one goes at the end. */
  private static final List<Class<? extends Event>> EVENTS =
      List.of(
          Hello.class,
          Welcome.class,
          Goodbye.class,
          Listing.class,
          Subscribe.class,
          Fetch.class,
          Invite.class,
          Ready.class,
          Parent.class,
          Children.class,
          Report.class,
          Message.Wait.class,
          Message.Tune.class);

  private FrameCodec() {}

  public static byte[] encode(Message message) {
    if (message instanceof State state) {
      return putState(frame(STATE, stateBytes(state)), state).array();
    } else if (message instanceof Relayed relayed) {
      ByteBuffer out = frame(RELAYED, 8 + stateBytes(relayed.state()));
      return putState(out.putLong(relayed.offsetNanos()), relayed.state()).array();
    } else if (message instanceof Beat beat) {
      return frame(BEAT, 18)
          .putLong(beat.offsetNanos())
          .putLong(beat.delayNanos())
          .putShort((short) beat.depth())
          .array();
    } else if (message instanceof Sequences sequences) {
      return putSequences(
              frame(SEQUENCES, 2 + 8 * sequences.sequences().size()), sequences.sequences())
          .array();
    } else if (message instanceof Ack ack) {
      return frame(ACK, 8).putLong(ack.states()).array();
    } else if (message instanceof Ping ping) {
      return frame(PING, 8).putLong(ping.sentNanos()).array();
    } else if (message instanceof Pong pong) {
      return frame(PONG, 24)
          .putLong(pong.pingSentNanos())
          .putLong(pong.receivedNanos())
          .putLong(pong.answeredNanos())
          .array();
    } else if (message instanceof Piece piece) {
      return frame(PIECE, 8 + piece.bytes().remaining())
          .putLong(piece.offset())
          .put(piece.bytes().duplicate())
          .array();
    } else if (message instanceof Letter letter) {
      return encodeLetter(letter);
    } else if (message instanceof Receipt receipt) {
      return frame(RECEIPT, 8).putLong(receipt.sequence()).array();
    } else if (message instanceof Flash flash) {
      ByteBuffer payload = flash.payload().duplicate();
      return frame(FLASH, 1 + payload.remaining()).put((byte) flash.channel()).put(payload).array();
    }
    return encodeEvent((Event) message);
  }

  /** The frame's message, or nothing if it is of a kind that only a newer peer knows. */
  public static Optional<Message> decode(byte[] frame) throws ProtocolException {
    ByteBuffer in = ByteBuffer.wrap(frame);
    try {
      int kind = Byte.toUnsignedInt(in.get());
      return switch (kind) {
        case STATE -> Optional.of(decodeState(in));
        case ACK -> Optional.of(new Ack(in.getLong()));
        case PING -> Optional.of(new Ping(in.getLong()));
        case PONG -> Optional.of(new Pong(in.getLong(), in.getLong(), in.getLong()));
        case PIECE -> Optional.of(new Piece(in.getLong(), in.slice()));
        case RELAYED -> Optional.of(new Relayed(in.getLong(), decodeState(in)));
        case BEAT -> Optional.of(new Beat(in.getLong(), in.getLong(), in.getShort()));
        case SEQUENCES -> Optional.of(decodeSequences(in));
        case LETTER -> Optional.of(decodeLetter(in));
        case RECEIPT -> Optional.of(new Receipt(in.getLong()));
        case FLASH -> Optional.of(new Flash(Byte.toUnsignedInt(in.get()), in.slice()));
        default -> decodeEvent(kind - FIRST_EVENT, in);
      };
    } catch (BufferUnderflowException | IOException e) {
      throw (ProtocolException) new ProtocolException("Malformed frame").initCause(e);
    }
  }

  /** What a state's signature covers: its frame's body, to the end of the payload. */
  public static byte[] signedPart(State state) {
    return ByteBuffer.allocate(24 + state.payload().remaining())
        .putInt(state.incarnation())
        .putInt(state.object())
        .putInt(state.sequence())
        .putLong(state.timeNanos())
        .putShort(state.jumps())
        .putShort((short) state.payload().remaining())
        .put(state.payload().duplicate())
        .array();
  }

  private static int stateBytes(State state) {
    return 25 + state.payload().remaining() + state.signature().remaining();
  }

  private static ByteBuffer putState(ByteBuffer out, State state) {
    ByteBuffer signature = state.signature().duplicate();
    return out.put(signedPart(state)).put((byte) signature.remaining()).put(signature);
  }

  private static ByteBuffer putSequences(ByteBuffer out, Map<Integer, Integer> sequences) {
    out.putShort((short) sequences.size());
    sequences.forEach((object, sequence) -> out.putInt(object).putInt(sequence));
    return out;
  }

  private static Sequences decodeSequences(ByteBuffer in) {
    Map<Integer, Integer> sequences = new HashMap<>();
    for (int left = Short.toUnsignedInt(in.getShort()); left > 0; left--) {
      sequences.put(in.getInt(), in.getInt());
    }
    return new Sequences(sequences);
  }

  private static ByteBuffer frame(int kind, int bodyBytes) {
    return ByteBuffer.allocate(1 + bodyBytes).put((byte) kind);
  }

  private static byte[] encodeEvent(Event event) {
    byte[] body = Cbor.write(event);
    return frame(FIRST_EVENT + EVENTS.indexOf(event.getClass()), body.length).put(body).array();
  }

  private static byte[] encodeLetter(Letter letter) {
    byte[] topic = letter.topic().getBytes(StandardCharsets.US_ASCII);
    return frame(LETTER, 17 + topic.length + letter.body().remaining())
        .putLong(letter.origin())
        .putLong(letter.sequence())
        .put((byte) topic.length)
        .put(topic)
        .put(letter.body().duplicate())
        .array();
  }

  private static Letter decodeLetter(ByteBuffer in) {
    return new Letter(
        in.getLong(),
        in.getLong(),
        StandardCharsets.US_ASCII.decode(bytes(in, Byte.toUnsignedInt(in.get()))).toString(),
        in.slice());
  }

  private static State decodeState(ByteBuffer in) {
    return new State(
        in.getInt(),
        in.getInt(),
        in.getInt(),
        in.getLong(),
        in.getShort(),
        bytes(in, Short.toUnsignedInt(in.getShort())),
        bytes(in, Byte.toUnsignedInt(in.get())));
  }

  private static ByteBuffer bytes(ByteBuffer in, int count) {
    byte[] bytes = new byte[count];
    in.get(bytes);
    return ByteBuffer.wrap(bytes);
  }

  private static Optional<Message> decodeEvent(int index, ByteBuffer body) throws IOException {
    if (index < 0 || index >= EVENTS.size()) {
      return Optional.empty();
    }
    return Optional.of(Cbor.read(body, EVENTS.get(index)));
  }
}
