package org.overlook.core.audio;

import io.github.jaredmdobson.concentus.OpusDecoder;
import io.github.jaredmdobson.concentus.OpusException;

/** Turns one voice's Opus into {@link Pcm} frames. */
public final class VoiceDecoder {
  private final OpusDecoder opus;

  public VoiceDecoder() {
    try {
      opus = new OpusDecoder(Pcm.HERTZ, 1);
    } catch (OpusException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Decodes a packet. A damaged one, or one longer than 20 ms, gives silence. */
  public short[] decode(byte[] packet) {
    short[] frame = new short[Pcm.FRAME_SAMPLES];
    try {
      opus.decode(packet, 0, packet.length, frame, 0, frame.length, false);
      return frame;
    } catch (OpusException | RuntimeException | AssertionError damaged) {
      // Concentus throws an index error, or fails an assertion, on some damaged packets.
      opus.resetState();
      return new short[Pcm.FRAME_SAMPLES];
    }
  }

  /** A guess at a frame that is missing. Several in a row fade away. */
  public short[] conceal() {
    return decode(new byte[0]);
  }
}
