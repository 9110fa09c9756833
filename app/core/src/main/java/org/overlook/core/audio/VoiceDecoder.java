package org.overlook.core.audio;

import io.github.jaredmdobson.concentus.OpusDecoder;
import io.github.jaredmdobson.concentus.OpusException;

/** Turns one voice's Opus into {@link Pcm} frames. */
public final class VoiceDecoder {
  private final OpusDecoder opus;
  private final int frameSamples;

  public VoiceDecoder() {
    this(Pcm.HERTZ);
  }

  /** Gives frames at another of the rates that Opus has, whatever rate they were encoded from. */
  public VoiceDecoder(int hertz) {
    frameSamples = hertz / Pcm.FRAMES_A_SECOND;
    try {
      opus = new OpusDecoder(hertz, 1);
    } catch (OpusException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Decodes a packet. A damaged one, or one longer than 20 ms, gives silence. */
  public short[] decode(byte[] packet) {
    short[] frame = new short[frameSamples];
    try {
      opus.decode(packet, 0, packet.length, frame, 0, frame.length, false);
      return frame;
    } catch (OpusException | RuntimeException | AssertionError damaged) {
      // Concentus throws an index error, or fails an assertion, on some damaged packets.
      opus.resetState();
      return new short[frameSamples];
    }
  }

  /** A guess at a frame that is missing. Several in a row fade away. */
  public short[] conceal() {
    return decode(new byte[0]);
  }
}
