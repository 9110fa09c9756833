package org.overlook.core.classroom.aircraft;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.function.Function;
import org.overlook.core.classroom.aircraft.AircraftTopics.Piece;
import org.overlook.core.classroom.aircraft.AircraftTopics.Want;
import org.overlook.network.messaging.MessageChannel;
import org.overlook.network.wire.Message.Letter;

/**
 * Carries models over one message channel, in both directions. The receiver asks for each piece,
 * and nothing is sent while the channel is busy, so a view never waits behind more than one piece.
 */
final class ModelTransfer {
  static final int PIECE_BYTES = 4096;

  private static final int BUSY_BYTES = 1024;

  /** The result of a fetch. It has no model if the bytes were invalid, or did not match the id. */
  record Delivery(String id, Optional<AircraftModel> model) {}

  private final MessageChannel messageChannel;
  private Optional<Want> pendingRequest = Optional.empty();
  private String wanted = "";
  private ByteArrayOutputStream received = new ByteArrayOutputStream();
  private boolean asked;

  ModelTransfer(MessageChannel messageChannel) {
    this.messageChannel = messageChannel;
  }

  boolean isIdle() {
    return messageChannel.isLive() && messageChannel.backlogBytes() < BUSY_BYTES;
  }

  boolean isFetching(String id) {
    return wanted.equals(id);
  }

  /** Starts to fetch a model, and abandons any other. An empty id fetches nothing. */
  void fetch(String id) {
    wanted = id;
    received = new ByteArrayOutputStream();
    asked = false;
  }

  Optional<Delivery> told(Letter letter) {
    AircraftTopics.WANT.read(letter).ifPresent(want -> pendingRequest = Optional.of(want));
    return AircraftTopics.PIECE
        .read(letter)
        .filter(piece -> asked && isFetching(piece.model()) && piece.offset() == received.size())
        .flatMap(this::take);
  }

  /**
   * Sends at most one request and one piece, and says whether it sent either.
   *
   * @param shelf the models that the other end may have, by id
   */
  boolean tick(Function<String, Optional<AircraftModel>> models) {
    if (!isIdle()) {
      return false;
    }
    boolean asks = !wanted.isEmpty() && !asked;
    if (asks) {
      asked = true;
      messageChannel.post(AircraftTopics.WANT, new Want(wanted, received.size()));
    }
    Optional<Piece> answer =
        pendingRequest.flatMap(
            want -> models.apply(want.model()).map(model -> piece(model, want.offset())));
    if (answer.isPresent()) {
      pendingRequest = Optional.empty();
      messageChannel.post(AircraftTopics.PIECE, answer.get());
    }
    return asks || answer.isPresent();
  }

  private static Piece piece(AircraftModel model, int wantedOffset) {
    ByteBuffer packed = model.packed();
    int offset = Math.max(0, Math.min(packed.limit(), wantedOffset));
    byte[] bytes = new byte[Math.min(PIECE_BYTES, packed.limit() - offset)];
    packed.get(offset, bytes);
    return new Piece(model.id(), offset, packed.limit(), bytes);
  }

  private Optional<Delivery> take(Piece piece) {
    asked = false;
    received.writeBytes(piece.bytes());
    if (piece.bytes().length > 0
        && received.size() < piece.total()
        && piece.total() <= ModelCodec.MOST_BYTES) {
      return Optional.empty();
    }
    Delivery delivery = new Delivery(wanted, unpacked());
    fetch("");
    return Optional.of(delivery);
  }

  private Optional<AircraftModel> unpacked() {
    try {
      return Optional.of(AircraftModel.unpack(received.toByteArray()))
          .filter(it -> isFetching(it.id()));
    } catch (IOException invalid) {
      return Optional.empty();
    }
  }
}
