package org.overlook.web.people;

import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import org.overlook.core.audio.VoiceEncoder;
import org.overlook.network.rate.RateLimit;
import org.overlook.network.voice.VoiceAudience;
import org.overlook.network.voice.VoiceClient;

/**
 * Passes a page's speech to the class as Opus. A packet is one or more {@link Adpcm} frames. The
 * class's voice service decides who hears it, as it does for any member.
 */
final class PageMicrophone {
  static final int CHANNEL = 9;

  private static final int MOST_PACKET_FRAMES = 10;

  /** A second of sound. If the encoder is further behind, speech is dropped. */
  private static final int MOST_WAITING_FRAMES = 50;

  /** A talk that sends nothing for this long is over, though its page has not said so. */
  private static final long SILENCE_NANOS = 3_000_000_000L;

  private final VoiceClient client;
  private final Executor encoding;
  private final RateLimit pace = RateLimit.perSecond(55, MOST_WAITING_FRAMES);
  private final AtomicInteger waitingFrames = new AtomicInteger();
  private Optional<Talk> talk = Optional.empty();
  private long heardNanos;

  /** One press of the button. The class learns of it at its first frame. */
  private final class Talk {
    private final VoiceAudience to;
    private volatile Optional<VoiceEncoder> encoder = Optional.empty();
    private boolean hasSound;

    Talk(VoiceAudience to) {
      this.to = to;
    }

    void speak(short[] frame) {
      if (encoder.isEmpty()) {
        client.begin(to);
        encoder = Optional.of(new VoiceEncoder(Adpcm.HERTZ));
      }
      encoder.ifPresent(it -> client.send(it.encode(frame)));
    }
  }

  /** The executor must run one task at a time, in order. */
  PageMicrophone(VoiceClient client, Executor encoding) {
    this.client = client;
    this.encoding = encoding;
  }

  void open(VoiceAudience to, long nowNanos) {
    close();
    talk = Optional.of(new Talk(to));
    heardNanos = nowNanos;
  }

  void take(ByteBuffer packet, long nowNanos) {
    int frames = packet.remaining() / Adpcm.FRAME_BYTES;
    if (packet.remaining() % Adpcm.FRAME_BYTES != 0 || frames > MOST_PACKET_FRAMES) {
      throw new IllegalArgumentException(
          "Not a packet of speech: " + packet.remaining() + " bytes");
    }
    if (talk.isEmpty()
        || waitingFrames.get() >= MOST_WAITING_FRAMES
        || !pace.tryTake(frames, nowNanos)) {
      return;
    }
    Talk present = talk.get();
    heardNanos = nowNanos;
    while (packet.hasRemaining()) {
      short[] frame = Adpcm.decode(packet);
      present.hasSound = true;
      waitingFrames.incrementAndGet();
      encoding.execute(
          () -> {
            waitingFrames.decrementAndGet();
            present.speak(frame);
          });
    }
  }

  /** Whether a talk is open that the class has stopped, or that its page has abandoned. */
  boolean mustClose(long nowNanos) {
    return talk.filter(
            it ->
                (it.encoder.isPresent() && client.isStopped())
                    || nowNanos - heardNanos > SILENCE_NANOS)
        .isPresent();
  }

  boolean isOpen() {
    return talk.isPresent();
  }

  void close() {
    if (talk.filter(it -> it.hasSound).isPresent()) {
      encoding.execute(client::end);
    }
    talk = Optional.empty();
  }
}
