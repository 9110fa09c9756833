package org.overlook.core.audio;

import io.github.jaredmdobson.concentus.OpusApplication;
import io.github.jaredmdobson.concentus.OpusBandwidth;
import io.github.jaredmdobson.concentus.OpusEncoder;
import io.github.jaredmdobson.concentus.OpusException;
import io.github.jaredmdobson.concentus.OpusSignal;
import java.util.Arrays;

/** Turns one voice's {@link Pcm} frames into Opus. */
public final class VoiceEncoder {
  /**
   * The encoder's effort, out of 10. Speech gains little above this, and a slow laptop needs its
   * processor for the terrain.
   */
  private static final int COMPLEXITY = 2;

  /** 20 kbit/s, which framing and TLS make nearly twice that. */
  private static final int PACKET_BYTES = 50;

  private final OpusEncoder opus;

  public VoiceEncoder() {
    this(Pcm.HERTZ);
  }

  /** Takes frames of 20 ms at another of the rates that Opus has. */
  public VoiceEncoder(int hertz) {
    try {
      opus = new OpusEncoder(hertz, 1, OpusApplication.OPUS_APPLICATION_VOIP);
    } catch (OpusException e) {
      throw new IllegalStateException(e);
    }
    opus.setBitrate(PACKET_BYTES * Byte.SIZE * Pcm.FRAMES_A_SECOND);
    // At a constant rate, the lengths of encrypted packets say nothing of the words.
    opus.setUseVBR(false);
    opus.setSignalType(OpusSignal.OPUS_SIGNAL_VOICE);
    opus.setMaxBandwidth(OpusBandwidth.OPUS_BANDWIDTH_WIDEBAND);
    opus.setComplexity(COMPLEXITY);
  }

  public byte[] encode(short[] frame) {
    byte[] packet = new byte[PACKET_BYTES];
    try {
      return Arrays.copyOf(packet, opus.encode(frame, 0, frame.length, packet, 0, packet.length));
    } catch (OpusException e) {
      throw new IllegalStateException(e);
    }
  }
}
