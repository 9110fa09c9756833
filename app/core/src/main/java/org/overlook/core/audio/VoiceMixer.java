package org.overlook.core.audio;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.overlook.network.voice.FrameListener;
import org.overlook.network.voice.JitterBuffer;

/** Mixes those who speak at once. The network's thread fills it, and the speaker's empties it. */
public final class VoiceMixer implements FrameListener {
  private record Due(int voice, JitterBuffer.Turn turn) {}

  private final Map<Integer, JitterBuffer> jitterBuffers = new HashMap<>();
  private final Map<Integer, VoiceDecoder> decoders = new HashMap<>();

  @Override
  public synchronized void hear(int voice, short sequence, byte[] opus, long nowNanos) {
    jitterBuffers
        .computeIfAbsent(voice, unheard -> new JitterBuffer())
        .offer(sequence, opus, nowNanos);
  }

  /** The next 20 ms, if anyone is speaking. */
  public Optional<short[]> next(long nowNanos) {
    List<Due> turns = turns(nowNanos);
    short[] sum = new short[Pcm.FRAME_SAMPLES];
    for (Due due : turns) {
      if (due.turn() == JitterBuffer.Gap.SILENCE) {
        decoders.remove(due.voice());
      } else {
        VoiceDecoder decoder = decoders.computeIfAbsent(due.voice(), fresh -> new VoiceDecoder());
        Pcm.add(
            due.turn() instanceof JitterBuffer.Frame frame
                ? decoder.decode(frame.opus())
                : decoder.conceal(),
            sum);
      }
    }
    return turns.isEmpty() ? Optional.empty() : Optional.of(sum);
  }

  /**
   * Takes each voice's next packet. The caller decodes them outside the lock, so that the network's
   * thread does not wait for that.
   */
  private synchronized List<Due> turns(long nowNanos) {
    List<Due> turns = new ArrayList<>();
    jitterBuffers.forEach(
        (voice, jitterBuffer) -> {
          if (!jitterBuffer.isIdle()) {
            turns.add(new Due(voice, jitterBuffer.next(nowNanos)));
          }
        });
    return turns;
  }
}
