package org.overlook.network.session;

import java.security.MessageDigest;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.overlook.network.wire.Connection;
import org.overlook.network.wire.ConnectionError;
import org.overlook.network.wire.Dialer;
import org.overlook.network.wire.Message;
import org.overlook.network.wire.Message.Fetch;
import org.overlook.network.wire.Message.Goodbye;
import org.overlook.network.wire.Message.Hello;
import org.overlook.network.wire.Message.Piece;
import org.overlook.network.wire.Receiver;

/**
 * Fetches a blob over a connection of its own, so that no state waits behind it. It starts from
 * what the cache has, and resumes after a break.
 */
final class BlobDownload implements Receiver {
  private static final int BYTES_AHEAD = BlobSender.PIECES_AHEAD * BlobSender.PIECE_BYTES;
  private static final long LONGEST_SILENCE_NANOS = 15_000_000_000L;
  private static final long RETRY_NANOS = 500_000_000;

  private final Dialer dialer;
  private final BlobCache blobCache;
  private final String sha256;
  private final byte[] bytes;

  /** Until this completes, only the cache's thread may touch the bytes and the digest. */
  private final CompletableFuture<Integer> recall = new CompletableFuture<>();

  private final MessageDigest digest = Blob.newDigest();
  private @Nullable Connection connection;
  private boolean begun;
  private boolean partlyRecalled;
  private int asked;
  private int arrived;
  private int kept;
  private long pieces;
  private long redialNanos;
  private boolean intact;

  BlobDownload(Dialer dialer, BlobCache blobCache, String sha256, int size, long nowNanos) {
    this.dialer = dialer;
    this.blobCache = blobCache;
    this.sha256 = sha256;
    this.redialNanos = nowNanos;
    Optional<byte[]> shared = blobCache.shared(sha256).filter(whole -> whole.length == size);
    this.bytes = shared.orElseGet(() -> new byte[size]);
    if (shared.isPresent()) {
      arrived = size;
      kept = size;
      intact = true;
      return;
    }
    blobCache.recall(
        sha256,
        bytes,
        count -> {
          digest.update(bytes, 0, count);
          recall.complete(count);
        });
  }

  /** Dials, if there is no connection or it has gone quiet. */
  void tick(String token, long nowNanos) {
    if (!begun && recall.isDone()) {
      begun = true;
      arrived = recall.join();
      kept = arrived;
      partlyRecalled = arrived > 0;
      checkIfComplete(nowNanos);
    }
    if (!begun || isComplete() || nowNanos - redialNanos < 0) {
      return;
    }
    stop();
    connection = dialer.dial(this);
    connection.send(new Hello(Message.PROTOCOL, Hello.FETCH, "", "", token));
    asked = arrived;
    pieces = 0;
    askAhead(nowNanos);
  }

  @Override
  public void received(Message message, long nowNanos) {
    if (message instanceof Goodbye) {
      failed(ConnectionError.LOST, nowNanos);
    } else if (message instanceof Piece piece) {
      take(piece, nowNanos);
    }
  }

  @Override
  public void failed(ConnectionError connectionError, long nowNanos) {
    stop();
    redialNanos = nowNanos + RETRY_NANOS;
  }

  void stop() {
    keep();
    if (connection != null) {
      connection.close();
      connection = null;
    }
  }

  String sha256() {
    return sha256;
  }

  double fraction() {
    return (double) arrived / bytes.length;
  }

  boolean isComplete() {
    return arrived == bytes.length;
  }

  /** The bytes, once they are all here and have the hash that was promised. */
  Optional<byte[]> verified() {
    return intact ? Optional.of(bytes) : Optional.empty();
  }

  private void take(Piece piece, long nowNanos) {
    int length = piece.bytes().remaining();
    if (piece.offset() != arrived || length > asked - arrived) {
      failed(ConnectionError.GARBAGE, nowNanos);
      return;
    }
    piece.bytes().duplicate().get(bytes, arrived, length);
    digest.update(bytes, arrived, length);
    arrived += length;
    if (connection != null) {
      connection.send(new Message.Ack(++pieces));
    }
    if (arrived - kept >= BYTES_AHEAD) {
      keep();
    }
    askAhead(nowNanos);
    checkIfComplete(nowNanos);
  }

  /**
   * Checks the hash. If it is wrong and some bytes came from the cache, everything is fetched
   * again.
   */
  private void checkIfComplete(long nowNanos) {
    if (!isComplete()) {
      return;
    }
    intact = Blob.hex(digest).equals(sha256);
    if (!intact && partlyRecalled) {
      partlyRecalled = false;
      arrived = 0;
      kept = 0;
      redialNanos = nowNanos;
    }
    stop();
  }

  private void keep() {
    if (arrived > kept) {
      blobCache.keep(sha256, bytes, kept, arrived);
      kept = arrived;
    }
  }

  private void askAhead(long nowNanos) {
    redialNanos = nowNanos + LONGEST_SILENCE_NANOS;
    while (connection != null && asked < bytes.length && asked - arrived < BYTES_AHEAD) {
      int length = Math.min(BlobSender.PIECE_BYTES, bytes.length - asked);
      connection.send(new Fetch(sha256, asked, length));
      asked += length;
    }
  }
}
