package org.overlook.core.audio;

/** The alert sound: two soft notes, a fifth apart. */
public final class Chime {
  private Chime() {}

  public static SoundClip clip() {
    short[] samples = new short[Pcm.HERTZ * 6 / 10];
    for (int i = 0; i < samples.length; i++) {
      double seconds = (double) i / Pcm.HERTZ;
      samples[i] = (short) (6000 * (note(660, seconds) + note(990, seconds - 0.11)));
    }
    return new SoundClip(samples);
  }

  private static double note(double hertz, double seconds) {
    double swell = Math.max(0, Math.min(1, seconds / 0.005));
    double phase = 2 * Math.PI * hertz * seconds;
    return swell * Math.exp(-12 * seconds) * (Math.sin(phase) + 0.2 * Math.sin(2 * phase));
  }
}
