package org.overlook.web.people;

import java.nio.ByteBuffer;
import org.overlook.core.audio.Pcm;

/**
 * The sound that a page plays and records: frames of 20 ms at 16 kHz, in four bits a sample. A page
 * that is not on HTTPS has no Opus decoder, and this takes a few lines of {@code people/adpcm.js}.
 *
 * <p>A frame is its first sample and first step, in 16 bits each, and then a code for each sample,
 * high half of a byte first. A code is a sign bit and a size of 0 to 7, and moves the sample by (2
 * x size + 1) eighths of the step. The size also scales the step. Each frame decodes by itself.
 */
final class Adpcm {
  static final int HERTZ = 16_000;
  static final int FRAME_SAMPLES = HERTZ / Pcm.FRAMES_A_SECOND;
  static final int FRAME_BYTES = 2 * Short.BYTES + FRAME_SAMPLES / 2;

  /** What each size multiplies the step by, in 256ths. */
  private static final int[] GROWTH = {230, 230, 230, 230, 307, 409, 512, 614};

  private static final int LEAST_STEP = 16;
  private static final int MOST_STEP = 24_576;
  private static final int NEGATIVE = 8;
  private static final int OPENING_SAMPLES = 8;

  private int sample;
  private int step;

  private Adpcm(int sample, int step) {
    this.sample = sample;
    this.step = limitStep(step);
  }

  static byte[] encode(short[] frame) {
    int change = 0;
    for (int i = 0; i < OPENING_SAMPLES; i++) {
      change += Math.abs(frame[i + 1] - frame[i]);
    }
    Adpcm state = new Adpcm(frame[0], change / OPENING_SAMPLES);
    ByteBuffer out =
        ByteBuffer.allocate(FRAME_BYTES).putShort(frame[0]).putShort((short) state.step);
    for (int i = 0; i < FRAME_SAMPLES; i += 2) {
      out.put((byte) ((state.codeFor(frame[i]) << 4) | state.codeFor(frame[i + 1])));
    }
    return out.array();
  }

  /** Reads one frame. Any bytes are some sound. */
  static short[] decode(ByteBuffer in) {
    Adpcm state = new Adpcm(in.getShort(), in.getShort());
    short[] frame = new short[FRAME_SAMPLES];
    for (int i = 0; i < FRAME_SAMPLES; i += 2) {
      int codes = Byte.toUnsignedInt(in.get());
      frame[i] = state.apply(codes >> 4);
      frame[i + 1] = state.apply(codes & 15);
    }
    return frame;
  }

  private int codeFor(short wanted) {
    int gap = wanted - sample;
    int code = Math.min(7, Math.abs(gap) * 4 / step) | (gap < 0 ? NEGATIVE : 0);
    apply(code);
    return code;
  }

  private short apply(int code) {
    int size = code & 7;
    int move = ((2 * size + 1) * step) >> 3;
    sample += code >= NEGATIVE ? -move : move;
    sample = Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, sample));
    step = limitStep((step * GROWTH[size]) >> 8);
    return (short) sample;
  }

  private static int limitStep(int step) {
    return Math.max(LEAST_STEP, Math.min(MOST_STEP, step));
  }
}
