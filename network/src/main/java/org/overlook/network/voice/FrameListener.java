package org.overlook.network.voice;

/** Takes live frames as they arrive, on the network's thread. It must not block. */
public interface FrameListener {
  /**
   * Hears one frame of Opus, or an empty one at the end of a talk.
   *
   * @param voice tells apart those who speak at once
   * @param sequence counts the speaker's time in frames, through pauses too, and wraps
   */
  void hear(int voice, short sequence, byte[] opus, long nowNanos);
}
