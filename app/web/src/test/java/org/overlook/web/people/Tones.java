package org.overlook.web.people;

import java.util.List;
import java.util.stream.IntStream;
import org.overlook.core.audio.VoiceEncoder;

/** Sine waves, and how much of a sound is one. */
final class Tones {
  private Tones() {}

  /** One frame of 20 ms of a tone at a quarter of full scale. */
  static short[] frame(double toneHertz, int index, int sampleHertz) {
    short[] frame = new short[sampleHertz / 50];
    for (int i = 0; i < frame.length; i++) {
      double seconds = (double) (index * frame.length + i) / sampleHertz;
      frame[i] = (short) (8192 * Math.sin(2 * Math.PI * toneHertz * seconds));
    }
    return frame;
  }

  /** A tone as the desktop sends it. */
  static List<byte[]> opus(double toneHertz, int frames) {
    VoiceEncoder encoder = new VoiceEncoder();
    return IntStream.range(0, frames)
        .mapToObj(i -> encoder.encode(frame(toneHertz, i, 48_000)))
        .toList();
  }

  /** The share of a frame's energy that is at a frequency, from 0 to 1. */
  static double share(short[] frame, double toneHertz) {
    double sine = 0;
    double cosine = 0;
    double energy = 0;
    for (int i = 0; i < frame.length; i++) {
      double angle = 2 * Math.PI * toneHertz * i / (50 * frame.length);
      sine += frame[i] * Math.sin(angle);
      cosine += frame[i] * Math.cos(angle);
      energy += (double) frame[i] * frame[i];
    }
    return energy == 0 ? 0 : 2 * (sine * sine + cosine * cosine) / frame.length / energy;
  }
}
