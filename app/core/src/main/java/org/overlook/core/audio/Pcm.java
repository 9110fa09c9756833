package org.overlook.core.audio;

/** The sound format of this package: frames of 20 ms, in one channel of 16 bits at 48 kHz. */
public final class Pcm {
  public static final int HERTZ = 48_000;
  public static final int FRAMES_A_SECOND = 50;
  public static final int FRAME_SAMPLES = HERTZ / FRAMES_A_SECOND;

  /** About -66 dB: under the hiss of a working microphone, over the dither of a muted one. */
  private static final int SILENCE = 16;

  private static final double METER_DECIBELS = 54;

  private Pcm() {}

  static boolean isSilent(short[] frame) {
    return peak(frame) < SILENCE;
  }

  /** A frame's peak for a level meter, from 0 to 1 on a scale of decibels. */
  static double level(short[] frame) {
    return Math.max(0, 1 + 20 * Math.log10(peak(frame) / 32768.0) / METER_DECIBELS);
  }

  /** Adds one voice to others, and clips rather than wraps. */
  static void add(short[] voice, short[] sum) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] = (short) Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, sum[i] + voice[i]));
    }
  }

  private static int peak(short[] frame) {
    int peak = 0;
    for (short sample : frame) {
      peak = Math.max(peak, Math.abs(sample));
    }
    return peak;
  }
}
