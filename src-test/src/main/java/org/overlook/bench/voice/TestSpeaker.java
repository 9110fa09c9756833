package org.overlook.bench.voice;

import java.util.List;
import java.util.stream.IntStream;
import org.overlook.core.audio.VoiceEncoder;
import org.overlook.network.messaging.Station;
import org.overlook.network.voice.VoiceAudience;
import org.overlook.network.voice.VoiceClient;

/** Speaks for a station that has no microphone, in real Opus through the real client. */
public final class TestSpeaker {
  private static final List<byte[]> OPUS =
      IntStream.range(0, TestSignal.PERIOD_FRAMES)
          .mapToObj(TestSignal::frame)
          .map(new VoiceEncoder()::encode)
          .toList();

  private final VoiceClient client;
  private final VoiceAudience to;
  private int frames;

  public TestSpeaker(Station station, VoiceAudience to) {
    this.client = listener(station);
    this.to = to;
  }

  /**
   * Attaches a voice client that discards what it hears, so that the host sends voices to the
   * station.
   */
  public static VoiceClient listener(Station station) {
    return VoiceClient.at(station, (voice, sequence, opus, nowNanos) -> {});
  }

  /** Sends the next frame. Call it every 20 ms. */
  public void speak() {
    if (frames == 0) {
      client.begin(to);
    }
    client.send(OPUS.get(frames++ % OPUS.size()));
  }

  /**
   * Starts a new talk with no pause, as a student must before reaching the time limit on one talk.
   */
  void pressAgain() {
    client.begin(to);
  }
}
