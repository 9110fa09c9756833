package org.overlook.network.nats;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import org.overlook.network.replica.ObjectQuota;
import org.overlook.network.trust.Signer;
import org.overlook.network.wire.Message;
import org.overlook.network.wire.Message.Beat;
import org.overlook.network.wire.Message.Flash;
import org.overlook.network.wire.Message.State;
import org.overlook.network.wire.Message.Tune;

/**
 * The host's side of the broadcast: a message meant for every connection is published once.
 *
 * <p>Students do not acknowledge it, but the server echoes it. An echo that is 200 ms overdue means
 * that the uplink is blocked. Then only each object's newest state is kept, and flashes are
 * dropped.
 */
final class BroadcastSender {
  /**
   * Sent when there is nothing else to send, so that the loss of the last packet is noticed too.
   */
  static final Beat BEAT = new Beat(0, 0, 0);

  private static final long BEAT_NANOS = 500_000_000;
  private static final long WINDOW_NANOS = 200_000_000;
  private static final long LONGEST_ROUND_TRIP_NANOS = 1_000_000_000;
  private static final int MOST_UNECHOED = 1000;

  private record Sent(long sequence, long timeNanos) {}

  private record Flashed(ByteBuffer payload, long timeNanos) {}

  private final RandomGenerator random;
  private final Signer signer;
  private final Consumer<byte[]> out;
  private final Map<Integer, Integer> offered = new HashMap<>();
  private final Map<Integer, State> slots = new LinkedHashMap<>();
  private final Map<Integer, Flashed> flashed = new HashMap<>();
  private final Deque<Sent> unechoed = new ArrayDeque<>();
  private BroadcastCipher broadcastCipher;
  private long sequence;
  private long sentNanos;
  private long quickestEchoNanos = LONGEST_ROUND_TRIP_NANOS;

  /** The generator must be a secure one in a real class. */
  BroadcastSender(RandomGenerator random, Consumer<byte[]> out, long nowNanos) {
    this.random = random;
    this.signer = new Signer(random);
    this.broadcastCipher = BroadcastCipher.generate(random);
    this.out = out;
    this.sentNanos = nowNanos;
  }

  /** The keys and sequence number with which a student can read every packet from now on. */
  Tune tune() {
    return new Tune(broadcastCipher.key(), signer.publicKey(), sequence);
  }

  void changeKey() {
    broadcastCipher = BroadcastCipher.generate(random);
  }

  /** Publishes a state or a flash, unless another connection has just offered the same one. */
  void offer(Message message, long nowNanos) {
    if (message instanceof State state && isNew(state)) {
      slots.put(state.object(), state);
      flush(nowNanos);
    } else if (message instanceof Flash flash && isNew(flash, nowNanos) && isOpen(nowNanos)) {
      send(flash, nowNanos);
    }
  }

  /** Takes the server's echo of a packet. Earlier packets have arrived too, or never will. */
  void echoed(byte[] packet, long nowNanos) {
    long echo = packet.length < Long.BYTES ? 0 : ByteBuffer.wrap(packet).getLong();
    while (!unechoed.isEmpty() && unechoed.element().sequence() <= echo) {
      quickestEchoNanos = Math.min(quickestEchoNanos, nowNanos - unechoed.remove().timeNanos());
    }
    flush(nowNanos);
  }

  void tick(long nowNanos) {
    if (nowNanos - sentNanos >= BEAT_NANOS) {
      send(BEAT, nowNanos);
    }
  }

  private boolean isNew(State state) {
    Integer before = offered.put(state.object(), state.sequence());
    if (offered.size() > 2 * ObjectQuota.INSTRUCTOR.objects()) {
      offered.clear(); // Most of these objects are withdrawn. At worst, the others are sent twice.
    }
    return before == null || before != state.sequence();
  }

  private boolean isNew(Flash flash, long nowNanos) {
    Flashed last = flashed.get(flash.channel());
    if (last != null
        && last.payload().equals(flash.payload())
        && nowNanos - last.timeNanos() < BEAT_NANOS) {
      return false;
    }
    flashed.put(flash.channel(), new Flashed(flash.payload().duplicate(), nowNanos));
    return true;
  }

  private boolean isOpen(long nowNanos) {
    return unechoed.isEmpty()
        || nowNanos - unechoed.element().timeNanos() - quickestEchoNanos <= WINDOW_NANOS;
  }

  private void flush(long nowNanos) {
    if (isOpen(nowNanos)) {
      slots.values().forEach(state -> send(state, nowNanos));
      slots.clear();
    }
  }

  private void send(Message message, long nowNanos) {
    sentNanos = nowNanos;
    sequence++;
    if (unechoed.size() < MOST_UNECHOED) {
      unechoed.add(new Sent(sequence, nowNanos));
    }
    out.accept(broadcastCipher.seal(sequence, message, signer));
  }
}
