package org.overlook.network.messaging;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Optional;
import org.overlook.network.wire.Cbor;
import org.overlook.network.wire.Message.Letter;

/**
 * A kind of letter. Its name, and the names of its record's components, are on the wire and never
 * change. A missing key reads as zero, as false, or as empty.
 */
public record Topic<T>(String name, Class<T> type) {
  /** What a letter says, unless it is on another topic or cannot be read. */
  public Optional<T> read(Letter letter) {
    if (!letter.topic().equals(name)) {
      return Optional.empty();
    }
    try {
      return Optional.of(Cbor.read(letter.body(), type));
    } catch (IOException unreadable) {
      return Optional.empty();
    }
  }

  ByteBuffer write(T content) {
    return ByteBuffer.wrap(Cbor.write(content));
  }
}
