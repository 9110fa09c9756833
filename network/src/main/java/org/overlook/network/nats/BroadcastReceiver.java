package org.overlook.network.nats;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.overlook.network.trust.Verifier;
import org.overlook.network.wire.Message;
import org.overlook.network.wire.Message.Flash;
import org.overlook.network.wire.Message.Relayed;
import org.overlook.network.wire.Message.State;
import org.overlook.network.wire.Message.Tune;

/**
 * A student's side of the broadcast. It gathers all that has arrived, and delivers only each
 * object's newest state and the last few flashes, so that a student who stalls skips to the
 * present.
 */
final class BroadcastReceiver {
  /** A third of a second of voice. */
  private static final int MOST_FLASHES = 16;

  private static final int MOST_GATHERED = 512;

  private final Deque<BroadcastCipher.Opened> gathered = new ArrayDeque<>();
  private Optional<BroadcastCipher> broadcastCipher = Optional.empty();
  private Optional<Verifier> verifier = Optional.empty();
  private long sequence;
  private boolean missed;

  void tune(Tune tune) {
    if (broadcastCipher.isEmpty()) {
      sequence = tune.sequence();
    }
    broadcastCipher = BroadcastCipher.of(tune.key());
    verifier = Verifier.of(tune.signer());
  }

  void gather(byte[] packet) {
    broadcastCipher
        .flatMap(it -> it.open(packet))
        .filter(it -> it.sequence() > sequence)
        .ifPresent(gathered::add);
    if (gathered.size() > MOST_GATHERED) {
      gathered.removeFirst();
    }
  }

  /**
   * Returns the gathered messages that are not superseded, oldest first. Unsigned ones are dropped.
   */
  List<Message> drain() {
    Deque<Message> fresh = new ArrayDeque<>();
    Set<Integer> objects = new HashSet<>();
    Set<Long> seen = new HashSet<>();
    long newest = sequence;
    int flashes = 0;
    for (BroadcastCipher.Opened each :
        gathered.stream()
            .sorted(Comparator.comparingLong(BroadcastCipher.Opened::sequence).reversed())
            .toList()) {
      Message message = each.message();
      boolean superseded =
          message instanceof State state
              ? objects.contains(state.object())
              : flashes == MOST_FLASHES;
      if (superseded) {
        seen.add(each.sequence());
      } else if (isSigned(each) && seen.add(each.sequence())) {
        newest = Math.max(newest, each.sequence());
        if (message instanceof State state) {
          objects.add(state.object());
          fresh.addFirst(new Relayed(0, state));
        } else if (message instanceof Flash) {
          flashes++;
          fresh.addFirst(message);
        }
      }
    }
    missed |= seen.size() < newest - sequence;
    sequence = newest;
    gathered.clear();
    return List.copyOf(fresh);
  }

  /** Whether any packet has been lost since the last call. */
  boolean takeMissed() {
    boolean any = missed;
    missed = false;
    return any;
  }

  private boolean isSigned(BroadcastCipher.Opened packet) {
    return verifier.filter(packet.signedBy()).isPresent();
  }
}
