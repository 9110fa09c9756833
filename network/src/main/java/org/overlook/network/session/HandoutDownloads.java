package org.overlook.network.session;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.overlook.network.wire.Dialer;

/** The blobs besides the terrain that a student wants. They are fetched one at a time, in order. */
public final class HandoutDownloads {
  private final Dialer dialer;
  private final Map<Blob.Ticket, byte[]> held = new HashMap<>();
  private List<Blob.Ticket> wanted = List.of();
  private Optional<Map.Entry<Blob.Ticket, BlobDownload>> fetching = Optional.empty();

  HandoutDownloads(Dialer dialer) {
    this.dialer = dialer;
  }

  /** Sets the blobs that are wanted, and drops all others. */
  public void want(List<Blob.Ticket> tickets) {
    wanted = tickets;
    held.keySet().retainAll(tickets);
    if (fetching.filter(it -> !tickets.contains(it.getKey())).isPresent()) {
      stop();
    }
  }

  /** Bytes that have the ticket's hash. The array is shared, and must not change. */
  public Optional<byte[]> get(Blob.Ticket ticket) {
    return Optional.ofNullable(held.get(ticket));
  }

  /** How much of what is wanted has come, from 0 to 1. */
  public double share() {
    double come =
        held.keySet().stream().mapToDouble(Blob.Ticket::bytes).sum()
            + fetching.map(it -> it.getKey().bytes() * it.getValue().fraction()).orElse(0.0);
    return wanted.isEmpty()
        ? 1
        : come / wanted.stream().distinct().mapToDouble(Blob.Ticket::bytes).sum();
  }

  /** Starts or continues the next download. A blob that arrives damaged is fetched again. */
  void tick(BlobCache blobCache, String token, long nowNanos) {
    fetching =
        fetching.or(
            () ->
                wanted.stream()
                    .filter(it -> !held.containsKey(it))
                    .findFirst()
                    .map(
                        it ->
                            Map.entry(
                                it,
                                new BlobDownload(
                                    dialer, blobCache, it.sha256(), it.bytes(), nowNanos))));
    fetching.ifPresent(
        next -> {
          next.getValue().tick(token, nowNanos);
          next.getValue().verified().ifPresent(bytes -> held.put(next.getKey(), bytes));
          if (next.getValue().isComplete()) {
            stop();
          }
        });
  }

  void stop() {
    fetching.ifPresent(it -> it.getValue().stop());
    fetching = Optional.empty();
  }
}
