package org.overlook.bench.voice;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.overlook.network.voice.FrameListener;
import org.overlook.network.voice.JitterBuffer;

/**
 * Plays one talk twice over, and times both: through the real {@link JitterBuffer}, and through the
 * baseline, a queue that waits for 60 ms of sound and then plays every frame in order.
 */
final class TalkListener implements FrameListener {
  private static final int BASELINE_FRAMES = 3;

  private final List<Long> capturedNanos = new ArrayList<>();
  private final JitterBuffer jitterBuffer = new JitterBuffer();
  private final Queue<Integer> queue = new ArrayDeque<>();
  private final Tally adaptive = new Tally();
  private final Tally baseline = new Tally();
  private int arrived;
  private short firstSequence;

  /** Notes the true time of the first sample of the next frame to be spoken. */
  synchronized void captured(long trueNanos) {
    capturedNanos.add(trueNanos);
  }

  /** The connection is never broken, so the first frame to arrive is the first that was spoken. */
  @Override
  public synchronized void hear(int voice, short sequence, byte[] opus, long nowNanos) {
    if (arrived++ == 0) {
      firstSequence = sequence;
    }
    jitterBuffer.offer(sequence, opus, nowNanos);
    if (opus.length > 0) {
      queue.add(index(sequence));
    }
  }

  /**
   * Plays the next frame of both buffers. Takes the time by the listener's own clock, and the true
   * time.
   */
  synchronized void play(long nowNanos, long trueNanos) {
    if (jitterBuffer.next(nowNanos) instanceof JitterBuffer.Frame frame) {
      adaptive.play(index((short) frame.sequence()), trueNanos);
    } else {
      adaptive.miss();
    }
    if (!queue.isEmpty() && arrived >= BASELINE_FRAMES) {
      baseline.play(queue.remove(), trueNanos);
    } else {
      baseline.miss();
    }
  }

  synchronized TalkResult adaptive() {
    return adaptive.talkResult();
  }

  synchronized TalkResult baseline() {
    return baseline.talkResult();
  }

  private int index(short sequence) {
    return Short.toUnsignedInt((short) (sequence - firstSequence));
  }

  private final class Tally {
    private final List<Double> delays = new ArrayList<>();
    private int frames;
    private int missed;

    void play(int index, long trueNanos) {
      delays.add((trueNanos - capturedNanos.get(index)) / 1e6);
      frames = index + 1;
    }

    void miss() {
      missed += frames > 0 ? 1 : 0;
    }

    TalkResult talkResult() {
      int played = delays.size();
      return new TalkResult(
          frames,
          TalkResult.p95(delays),
          TalkResult.p95(delays.subList(played * 9 / 10, played)),
          100.0 * (frames - played + missed) / frames);
    }
  }
}
