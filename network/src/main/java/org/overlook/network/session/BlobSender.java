package org.overlook.network.session;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.overlook.network.wire.Message;
import org.overlook.network.wire.Message.Ack;
import org.overlook.network.wire.Message.Fetch;
import org.overlook.network.wire.Message.Piece;

/**
 * Sends blobs to all who fetch them, in turn, and no faster than the network can carry.
 *
 * <p>Pieces have their own connections, but still share the queue of the host's uplink with states.
 * So all transfers share one window, which grows while acknowledgements are about as quick as the
 * quickest seen, and shrinks once they are delayed.
 */
final class BlobSender {
  static final int PIECE_BYTES = 8 * 1024;

  /** The most pieces that one connection may have asked for and not acknowledged. */
  static final int PIECES_AHEAD = 32;

  private static final long ALLOWED_DELAY_NANOS = 20_000_000;
  private static final double MOST_JITTER_NANOS = 25e6;
  private static final long STALLED_NANOS = 1_000_000_000;
  private static final int PIECES_A_ROUND = 12;
  private static final int FIRST_WINDOW_BYTES = 2 * PIECE_BYTES;

  private record Sent(long timeNanos, int bytes, double share) {}

  /** A requested piece, and the fraction of its blob that the student has once it arrives. */
  private record Asked(Piece piece, double share) {}

  private static final class Transfer {
    private final Deque<Asked> asked = new ArrayDeque<>();
    private final Deque<Sent> sent = new ArrayDeque<>();
    private int sentBytes;
    private long acknowledged;
    private long quickestNanos = Long.MAX_VALUE;
    private long lastNanos;
    private double jitterNanos;

    void measure(long roundTripNanos) {
      quickestNanos = Math.min(quickestNanos, roundTripNanos);
      double offNanos = acknowledged++ == 0 ? 0 : Math.abs(roundTripNanos - lastNanos);
      lastNanos = roundTripNanos;
      jitterNanos += (Math.min(offNanos, MOST_JITTER_NANOS) - jitterNanos) / 8;
    }

    /**
     * The extra delay that jitter alone explains. A piece waits for the slowest of those before it
     * on its connection, and the worst of n jitters grows as log n. A long link is allowed more.
     */
    double allowedNanos() {
      double excusedNanos =
          Math.min(MOST_JITTER_NANOS, 3 * jitterNanos * Math.log(sent.size() + 1.0));
      return Math.max(quickestNanos / 2.0, ALLOWED_DELAY_NANOS + excusedNanos);
    }

    /**
     * False for a stalled transfer, which is sent no more and does not count against the window.
     */
    boolean isMoving(long nowNanos) {
      return sent.isEmpty() || nowNanos - sent.element().timeNanos() < STALLED_NANOS;
    }
  }

  private final Blob terrain;
  private volatile List<Blob> handouts = List.of();

  /** The transfer that has waited longest for its turn comes first. */
  private final Map<HostConnection, Transfer> transfers = new LinkedHashMap<>();

  private int windowBytes = FIRST_WINDOW_BYTES;
  private long roundStartNanos;
  private final List<Double> loads = new ArrayList<>();
  private boolean opening = true;
  private boolean windowWasFull;

  BlobSender(Blob terrain, long nowNanos) {
    this.terrain = terrain;
    this.roundStartNanos = nowNanos;
  }

  void offer(Collection<Blob> blobs) {
    handouts = List.copyOf(blobs);
  }

  /** A cache that shares the very arrays that are sent from. Any thread may use it. */
  BlobCache asCache() {
    return new BlobCache() {
      @Override
      public Optional<byte[]> shared(String sha256) {
        return Stream.concat(Stream.of(terrain), handouts.stream())
            .filter(blob -> blob.sha256().equals(sha256))
            .map(Blob::bytes)
            .findFirst();
      }

      @Override
      public void recall(String sha256, byte[] into, IntConsumer recalled) {
        recalled.accept(0);
      }

      @Override
      public void keep(String sha256, byte[] bytes, int from, int to) {}
    };
  }

  /** Handles a request or an acknowledgement from a fetching connection. */
  void receive(HostConnection hostConnection, Seat seat, Message message, long nowNanos) {
    if (transfers.isEmpty()) {
      opening = true;
      startRound(FIRST_WINDOW_BYTES, nowNanos);
    } else if (!transfers.containsKey(hostConnection)) {
      // Halve the window to drain the queue, so that the new transfer measures a true round trip.
      startRound(Math.max(FIRST_WINDOW_BYTES, windowBytes / 2), nowNanos);
    }
    Transfer transfer = transfers.computeIfAbsent(hostConnection, it -> new Transfer());
    if (message instanceof Fetch fetch) {
      Optional<Asked> piece =
          Stream.concat(Stream.of(terrain), handouts.stream())
              .flatMap(
                  blob ->
                      blob
                          .piece(fetch)
                          .map(
                              it ->
                                  new Asked(
                                      it, (double) (fetch.offset() + fetch.length()) / blob.size()))
                          .stream())
              .findFirst();
      if (piece.isEmpty()) {
        hostConnection.dismiss(DisconnectReason.FORBIDDEN);
      } else if (transfer.asked.size() + transfer.sent.size() >= PIECES_AHEAD) {
        hostConnection.dismiss(DisconnectReason.EXCESS);
      } else {
        transfer.asked.add(piece.get());
      }
    } else if (message instanceof Ack ack) {
      if (ack.states() <= transfer.acknowledged || transfer.sent.isEmpty()) {
        hostConnection.frameIgnored(nowNanos);
      }
      while (transfer.acknowledged < ack.states() && !transfer.sent.isEmpty()) {
        seat.hasLoaded(transfer.sent.element().share());
        acknowledge(transfer, nowNanos);
      }
    }
    send(nowNanos);
  }

  /** Sends what the window has room for. */
  void send(long nowNanos) {
    transfers.keySet().removeIf(hostConnection -> !hostConnection.isOpen());
    int inFlight = 0;
    Deque<HostConnection> turns = new ArrayDeque<>();
    for (Map.Entry<HostConnection, Transfer> each : transfers.entrySet()) {
      if (each.getValue().isMoving(nowNanos)) {
        inFlight += each.getValue().sentBytes;
        turns.add(each.getKey());
      }
    }
    while (inFlight < windowBytes && !turns.isEmpty()) {
      HostConnection hostConnection = turns.remove();
      Transfer transfer = transfers.get(hostConnection);
      if (transfer != null && !transfer.asked.isEmpty()) {
        inFlight += sendPiece(hostConnection, transfer, nowNanos);
        turns.add(hostConnection);
      }
    }
    windowWasFull |= inFlight >= windowBytes;
  }

  private int sendPiece(HostConnection hostConnection, Transfer transfer, long nowNanos) {
    Asked asked = transfer.asked.remove();
    Piece piece = asked.piece();
    int bytes = piece.bytes().remaining();
    transfer.sent.add(new Sent(nowNanos, bytes, asked.share()));
    transfer.sentBytes += bytes;
    transfers.remove(hostConnection);
    transfers.put(hostConnection, transfer);
    hostConnection.connection().send(piece);
    return bytes;
  }

  /**
   * Takes one acknowledgement, and resizes the window at the end of each round of them. It goes by
   * the less delayed pieces, since jitter only ever adds delay.
   */
  private void acknowledge(Transfer transfer, long nowNanos) {
    Sent sent = transfer.sent.remove();
    transfer.sentBytes -= sent.bytes();
    boolean first = transfer.acknowledged == 0;
    long roundTripNanos = nowNanos - sent.timeNanos();
    transfer.measure(roundTripNanos);
    if (first || sent.timeNanos() - roundStartNanos < 0) {
      return;
    }
    loads.add((roundTripNanos - transfer.quickestNanos) / transfer.allowedNanos());
    if (loads.size() >= Math.min(windowBytes / PIECE_BYTES, PIECES_A_ROUND)) {
      // Some transfers have never met an empty queue, and so understate their delay: skip those.
      int understated = Math.min(loads.size(), transfers.size()) / 4;
      double load = loads.stream().sorted().toList().get(understated);
      opening &= load < 1 && transfers.size() == 1;
      double factor = opening ? 2 : Math.max(0.5, 1.5 - load / 2);
      if (!windowWasFull) {
        factor = Math.min(1, factor);
      }
      startRound(Math.max(PIECE_BYTES, (int) (windowBytes * factor)), nowNanos);
    }
  }

  private void startRound(int window, long nowNanos) {
    windowBytes = window;
    roundStartNanos = nowNanos;
    loads.clear();
    windowWasFull = false;
  }
}
