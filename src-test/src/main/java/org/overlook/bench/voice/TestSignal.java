package org.overlook.bench.voice;

import org.overlook.core.audio.Pcm;

/**
 * A repeating tone that stands in for speech. Opus runs at a constant bit rate, so the content does
 * not matter.
 */
final class TestSignal {
  /**
   * The tone sounds at the start of each period of this many frames, so that its onsets can be
   * timed.
   */
  static final int PERIOD_FRAMES = 37;

  private static final int SOUNDING_FRAMES = 8;

  private TestSignal() {}

  static short[] frame(int index) {
    short[] frame = new short[Pcm.FRAME_SAMPLES];
    for (int i = 0; i < frame.length && index % PERIOD_FRAMES < SOUNDING_FRAMES; i++) {
      double phase = 2 * Math.PI * 200 * i / Pcm.HERTZ;
      frame[i] = (short) (6000 * (Math.sin(phase) + Math.sin(2 * phase) + Math.sin(3 * phase)));
    }
    return frame;
  }
}
