package org.overlook.core.audio;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.overlook.network.voice.Ear;
import org.overlook.network.voice.Playout;

/** Mixes those who speak at once. The network's thread fills it, and the speaker's empties it. */
public final class Blender implements Ear {
  private record Due(int voice, Playout.Turn turn) {}

  private final Map<Integer, Playout> playouts = new HashMap<>();
  private final Map<Integer, Decoder> decoders = new HashMap<>();

  @Override
  public synchronized void hear(int voice, short sequence, byte[] opus, long nowNanos) {
    playouts.computeIfAbsent(voice, unheard -> new Playout()).offer(sequence, opus, nowNanos);
  }

  /** The next 20 ms, if anyone is speaking. */
  public Optional<short[]> next(long nowNanos) {
    List<Due> turns = turns(nowNanos);
    short[] sum = new short[Pcm.FRAME_SAMPLES];
    for (Due due : turns) {
      if (due.turn() == Playout.Gap.SILENCE) {
        decoders.remove(due.voice());
      } else {
        Decoder decoder = decoders.computeIfAbsent(due.voice(), fresh -> new Decoder());
        Pcm.add(
            due.turn() instanceof Playout.Frame frame
                ? decoder.decode(frame.opus())
                : decoder.conceal(),
            sum);
      }
    }
    return turns.isEmpty() ? Optional.empty() : Optional.of(sum);
  }

  /** Decoding is left out of the lock, which the network's thread waits for. */
  private synchronized List<Due> turns(long nowNanos) {
    List<Due> turns = new ArrayList<>();
    playouts.forEach(
        (voice, playout) -> {
          if (!playout.isIdle()) {
            turns.add(new Due(voice, playout.next(nowNanos)));
          }
        });
    return turns;
  }
}
