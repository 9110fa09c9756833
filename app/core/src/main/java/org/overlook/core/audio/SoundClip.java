package org.overlook.core.audio;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;

/** A recorded sound, in the samples that {@link Pcm} describes. */
public final class SoundClip {
  private static final AudioFormat FORMAT = new AudioFormat(Pcm.HERTZ, 16, 1, true, false);
  private static final int LEAST_HERTZ = 1000;
  private static final int MOST_HERTZ = 768_000;
  private static final int MOST_CHANNELS = 32;

  /** Silence after the sound pushes its end through the speaker's buffer. */
  private static final int TRAILING_FRAMES = 12;

  private final short[] samples;

  /** Keeps the array without copying it, so the caller must not change it. */
  public SoundClip(short[] samples) {
    this.samples = samples;
  }

  /** The first seconds of a WAV file, whatever its rate, depth and channels. */
  public static SoundClip read(InputStream wav, int mostSeconds)
      throws IOException, UnsupportedAudioFileException {
    try (AudioInputStream stored = AudioSystem.getAudioInputStream(new BufferedInputStream(wav));
        AudioInputStream converted = convert(stored)) {
      byte[] bytes = converted.readNBytes(mostSeconds * Pcm.HERTZ * Short.BYTES);
      short[] samples = new short[bytes.length / Short.BYTES];
      ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer().get(samples);
      return new SoundClip(samples);
    } catch (IllegalArgumentException unconvertible) {
      throw new UnsupportedAudioFileException(unconvertible.getMessage());
    }
  }

  public boolean isSilent() {
    return IntStream.range(0, samples.length).allMatch(i -> samples[i] == 0);
  }

  public byte[] toWav() throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(samples.length * Short.BYTES);
    bytes.order(ByteOrder.LITTLE_ENDIAN).asShortBuffer().put(samples);
    ByteArrayOutputStream wav = new ByteArrayOutputStream();
    AudioSystem.write(
        new AudioInputStream(new ByteArrayInputStream(bytes.array()), FORMAT, samples.length),
        AudioFileFormat.Type.WAVE,
        wav);
    return wav.toByteArray();
  }

  Stream<short[]> frames() {
    return IntStream.iterate(0, from -> from < samples.length, from -> from + Pcm.FRAME_SAMPLES)
        .mapToObj(from -> Arrays.copyOfRange(samples, from, from + Pcm.FRAME_SAMPLES));
  }

  /** Blocks until the clip has been played, or is no longer wanted. */
  public void play(AudioDevices.Speaker speaker, BooleanSupplier wanted) throws DeviceException {
    for (int from = 0;
        from < samples.length + TRAILING_FRAMES * Pcm.FRAME_SAMPLES && wanted.getAsBoolean();
        from += Pcm.FRAME_SAMPLES) {
      int start = Math.min(from, samples.length);
      speaker.write(Arrays.copyOfRange(samples, start, start + Pcm.FRAME_SAMPLES));
    }
  }

  /** Java Sound expands A-law and mu-law only at their own rate, so there are two steps. */
  private static AudioInputStream convert(AudioInputStream stored)
      throws UnsupportedAudioFileException {
    float hertz = stored.getFormat().getSampleRate();
    int channels = stored.getFormat().getChannels();
    if (!(hertz >= LEAST_HERTZ && hertz <= MOST_HERTZ) || channels > MOST_CHANNELS) {
      throw new UnsupportedAudioFileException(stored.getFormat().toString());
    }
    AudioFormat linear = new AudioFormat(hertz, 16, channels, true, false);
    return AudioSystem.getAudioInputStream(FORMAT, AudioSystem.getAudioInputStream(linear, stored));
  }
}
