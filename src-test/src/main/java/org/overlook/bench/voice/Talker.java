package org.overlook.bench.voice;

import java.util.List;
import java.util.stream.IntStream;
import org.overlook.core.audio.Encoder;
import org.overlook.network.messaging.Station;
import org.overlook.network.voice.Audience;
import org.overlook.network.voice.VoiceClient;

/** Speaks for a station that has no microphone, in real Opus through the real client. */
public final class Talker {
  private static final List<byte[]> OPUS =
      IntStream.range(0, Hum.PERIOD_FRAMES)
          .mapToObj(Hum::frame)
          .map(new Encoder()::encode)
          .toList();

  private final VoiceClient client;
  private final Audience to;
  private int frames;

  public Talker(Station station, Audience to) {
    this.client = listener(station);
    this.to = to;
  }

  /** Makes a station one that the host sends voices to. It throws them away. */
  public static VoiceClient listener(Station station) {
    return VoiceClient.at(station, (voice, sequence, opus, nowNanos) -> {});
  }

  /** Call it every 20 ms. */
  public void speak() {
    if (frames == 0) {
      client.begin(to);
    }
    client.send(OPUS.get(frames++ % OPUS.size()));
  }

  /** Goes on to a new talk with no pause, as a student must before their time is up. */
  void pressAgain() {
    client.begin(to);
  }
}
