package org.overlook.web.people;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.overlook.core.audio.VoiceDecoder;

/**
 * Turns the class's Opus into {@link Adpcm}, once for each frame however many pages play it. A seat
 * must bring the Opus that it was sent, so it can get no sound that was not meant for it. Only the
 * gateway's thread calls it.
 */
final class VoiceTranscoder {
  /** Over two minutes of sound, in about 3 MB. */
  private static final int KEPT_FRAMES = 8192;

  /** The voice in the key of a note's frame. Live voices are never negative. */
  private static final int NOTE = -1;

  private record Key(int voice, short sequence, ByteBuffer opus) {}

  /** A transcoded frame. The newest frame of a note holds the decoder that can go on from it. */
  static final class Sound {
    private final byte[] adpcm;
    private Optional<VoiceDecoder> decoder = Optional.empty();

    private Sound(byte[] adpcm) {
      this.adpcm = adpcm;
    }

    byte[] adpcm() {
      return adpcm;
    }
  }

  private final Map<Key, Sound> sounds = new LinkedHashMap<>();
  private final Map<Integer, VoiceDecoder> liveDecoders = new HashMap<>();
  private long framesDecoded;

  /** A frame of live speech. The empty frame that ends a talk gives no bytes. */
  byte[] live(int voice, short sequence, byte[] opus) {
    return once(
            new Key(voice, sequence, ByteBuffer.wrap(opus)),
            () -> {
              if (opus.length == 0) {
                liveDecoders.remove(voice);
                return new Sound(opus);
              }
              return decode(
                  liveDecoders.computeIfAbsent(voice, first -> new VoiceDecoder(Adpcm.HERTZ)),
                  opus);
            })
        .adpcm();
  }

  /**
   * The next frame of a note. Listeners play a note at their own times, and whoever is furthest on
   * decodes it for the rest.
   */
  Sound note(Optional<Sound> previous, byte[] opus) {
    return once(
        new Key(NOTE, (short) 0, ByteBuffer.wrap(opus)),
        () -> {
          VoiceDecoder decoder =
              previous.flatMap(it -> it.decoder).orElseGet(() -> new VoiceDecoder(Adpcm.HERTZ));
          previous.ifPresent(it -> it.decoder = Optional.empty());
          Sound sound = decode(decoder, opus);
          sound.decoder = Optional.of(decoder);
          return sound;
        });
  }

  long framesDecoded() {
    return framesDecoded;
  }

  private Sound once(Key key, Supplier<Sound> make) {
    Sound sound = sounds.computeIfAbsent(key, missing -> make.get());
    if (sounds.size() > KEPT_FRAMES) {
      sounds.remove(sounds.keySet().iterator().next());
    }
    return sound;
  }

  private Sound decode(VoiceDecoder decoder, byte[] opus) {
    framesDecoded++;
    return new Sound(Adpcm.encode(decoder.decode(opus)));
  }
}
