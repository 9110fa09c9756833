package org.overlook.core.audio;

/** Changes the rate of a stream of frames, well enough for speech. */
final class AudioResampler {
  private short[] previous = new short[0];

  /** The same stretch of time in another number of samples. */
  short[] resize(short[] frame, int samples) {
    if (frame.length == samples) {
      return frame;
    }
    double step = (double) frame.length / samples;
    // Averaging the input samples that each output sample covers removes most aliasing.
    int taps = (int) Math.max(1, Math.round(step));
    short[] resized = new short[samples];
    for (int i = 0; i < samples; i++) {
      double sum = 0;
      for (int tap = 0; tap < taps; tap++) {
        double position = i * step - tap;
        int after = (int) Math.floor(position);
        double part = position - after;
        sum += at(frame, after - 1) * (1 - part) + at(frame, after) * part;
      }
      resized[i] = (short) Math.round(sum / taps);
    }
    previous = frame.clone();
    return resized;
  }

  private int at(short[] frame, int index) {
    if (index >= 0) {
      return frame[index];
    }
    return previous.length == 0 ? 0 : previous[previous.length + index];
  }
}
