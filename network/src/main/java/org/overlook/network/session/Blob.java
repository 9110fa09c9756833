package org.overlook.network.session;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Optional;
import org.overlook.network.wire.Message.Fetch;
import org.overlook.network.wire.Message.Piece;

/**
 * Bytes that students fetch by their hash, such as the terrain. The network does not interpret
 * them.
 */
public final class Blob {
  static final int MOST_BYTES = 512 << 20;

  private final byte[] bytes;
  private final String sha256;

  /** The array is shared, and must not change. */
  public Blob(byte[] bytes) {
    if (bytes.length > MOST_BYTES) {
      throw new IllegalArgumentException(
          "This terrain is too large to send to a class (over 512 MB). Use a smaller area.");
    }
    this.bytes = bytes;
    MessageDigest digest = newDigest();
    digest.update(bytes);
    this.sha256 = hex(digest);
  }

  /** What a station needs to know to fetch a blob. */
  public record Ticket(String sha256, int bytes) {
    public Ticket {
      if (bytes <= 0 || bytes > MOST_BYTES) {
        throw new IllegalArgumentException("No blob has " + bytes + " bytes");
      }
    }
  }

  public Ticket ticket() {
    return new Ticket(sha256, bytes.length);
  }

  String sha256() {
    return sha256;
  }

  byte[] bytes() {
    return bytes;
  }

  int size() {
    return bytes.length;
  }

  /** The piece asked for, or nothing if it is no piece of this blob. */
  Optional<Piece> piece(Fetch fetch) {
    boolean fits =
        fetch.sha256().equals(sha256)
            && fetch.length() > 0
            && fetch.length() <= Piece.MOST_BYTES
            && fetch.offset() >= 0
            && fetch.offset() <= bytes.length - fetch.length();
    if (!fits) {
      return Optional.empty();
    }
    return Optional.of(
        new Piece(fetch.offset(), ByteBuffer.wrap(bytes, (int) fetch.offset(), fetch.length())));
  }

  static MessageDigest newDigest() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every Java has SHA-256", e);
    }
  }

  static String hex(MessageDigest digest) {
    return HexFormat.of().formatHex(digest.digest());
  }
}
