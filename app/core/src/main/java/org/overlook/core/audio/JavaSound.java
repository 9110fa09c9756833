package org.overlook.core.audio;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.DataLine;
import javax.sound.sampled.Line;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.Mixer;
import javax.sound.sampled.SourceDataLine;
import javax.sound.sampled.TargetDataLine;

/** The computer's real devices. */
public final class JavaSound implements AudioDevices {
  private static final List<Integer> COMPATIBLE_HERTZ = List.of(44_100, 32_000, 16_000, 8_000);

  /** A speaker's buffer is kept full, so each frame of it adds delay. */
  private static final int SPEAKER_FRAMES = 3;

  private static final int COMPATIBLE_SPEAKER_FRAMES = 8;

  /** A microphone's buffer is kept empty, so a long one adds no delay. */
  private static final int MICROPHONE_FRAMES = 15;

  /** How long to wait for a device: enough for a wireless headset to wake. */
  private static final Duration DEVICE_TIMEOUT = Duration.ofSeconds(3);

  private static final Duration POLL = Duration.ofMillis(4);

  private interface Opener<L> {
    void open(L line, AudioFormat format) throws LineUnavailableException;
  }

  @Override
  public List<String> microphones() {
    return names(TargetDataLine.class);
  }

  @Override
  public List<String> speakers() {
    return names(SourceDataLine.class);
  }

  @Override
  public Microphone microphone(Choice choice) throws DeviceException {
    return new Input(
        open(
            TargetDataLine.class,
            choice,
            (line, format) -> line.open(format, MICROPHONE_FRAMES * frameBytes(format))));
  }

  @Override
  public Speaker speaker(Choice choice) throws DeviceException {
    int frames = choice.compatible() ? COMPATIBLE_SPEAKER_FRAMES : SPEAKER_FRAMES;
    return new Output(
        open(
            SourceDataLine.class,
            choice,
            (line, format) -> line.open(format, frames * frameBytes(format))));
  }

  private static List<String> names(Class<? extends DataLine> kind) {
    return mixers(kind).map(Mixer.Info::getName).distinct().toList();
  }

  private static Stream<Mixer.Info> mixers(Class<? extends DataLine> kind) {
    return Arrays.stream(AudioSystem.getMixerInfo())
        .filter(mixer -> AudioSystem.getMixer(mixer).isLineSupported(new Line.Info(kind)));
  }

  /** Java Sound lists the system's preferred device first. */
  private static <L extends DataLine> L open(Class<L> kind, Choice choice, Opener<L> opener)
      throws DeviceException {
    Mixer mixer =
        mixers(kind)
            .filter(each -> choice.name().isEmpty() || each.getName().equals(choice.name()))
            .findFirst()
            .map(AudioSystem::getMixer)
            .orElseThrow(() -> new DeviceException(AudioError.MISSING));
    AudioError audioError = AudioError.FORMAT;
    for (int hertz : choice.compatible() ? COMPATIBLE_HERTZ : List.of(Pcm.HERTZ)) {
      for (int channels = 1; channels <= 2; channels++) {
        AudioFormat format = new AudioFormat(hertz, 16, channels, true, false);
        try {
          L line = kind.cast(mixer.getLine(new DataLine.Info(kind, format)));
          opener.open(line, format);
          line.start();
          return line;
        } catch (LineUnavailableException | SecurityException refused) {
          audioError = AudioError.UNAVAILABLE;
        } catch (IllegalArgumentException unsupported) {
          // The device does not support this format, so try the next.
        }
      }
    }
    throw new DeviceException(audioError);
  }

  private static int frameSamples(AudioFormat format) {
    return Math.round(format.getSampleRate()) / Pcm.FRAMES_A_SECOND;
  }

  private static int frameBytes(AudioFormat format) {
    return frameSamples(format) * format.getFrameSize();
  }

  /**
   * Polls until a frame can be read or written, because a line's own read and write can block for
   * ever on an unplugged device.
   */
  private static void awaitFrame(DataLine line) throws DeviceException {
    int bytes = Math.min(frameBytes(line.getFormat()), line.getBufferSize());
    for (long polls = DEVICE_TIMEOUT.dividedBy(POLL); line.available() < bytes; polls--) {
      if (polls == 0) {
        throw new DeviceException(AudioError.STOPPED);
      }
      LockSupport.parkNanos(POLL.toNanos());
    }
  }

  private static final class Input implements Microphone {
    private final TargetDataLine line;
    private final AudioResampler resampler = new AudioResampler();

    Input(TargetDataLine line) {
      this.line = line;
    }

    @Override
    public short[] read() throws DeviceException {
      AudioFormat format = line.getFormat();
      ByteBuffer bytes = ByteBuffer.allocate(frameBytes(format));
      bytes.order(ByteOrder.LITTLE_ENDIAN);
      awaitFrame(line);
      if (line.read(bytes.array(), 0, bytes.capacity()) < bytes.capacity()) {
        throw new DeviceException(AudioError.STOPPED);
      }
      short[] frame = new short[frameSamples(format)];
      for (int i = 0; i < frame.length; i++) {
        int left = bytes.getShort();
        frame[i] = (short) (format.getChannels() == 1 ? left : (left + bytes.getShort()) / 2);
      }
      return resampler.resize(frame, Pcm.FRAME_SAMPLES);
    }

    @Override
    public void close() {
      line.close();
    }
  }

  private static final class Output implements Speaker {
    private final SourceDataLine line;
    private final AudioResampler resampler = new AudioResampler();

    Output(SourceDataLine line) {
      this.line = line;
    }

    @Override
    public void write(short[] frame) throws DeviceException {
      AudioFormat format = line.getFormat();
      ByteBuffer bytes = ByteBuffer.allocate(frameBytes(format));
      bytes.order(ByteOrder.LITTLE_ENDIAN);
      for (short sample : resampler.resize(frame, frameSamples(format))) {
        for (int channel = 0; channel < format.getChannels(); channel++) {
          bytes.putShort(sample);
        }
      }
      if (line.write(bytes.array(), 0, bytes.capacity()) < bytes.capacity()) {
        throw new DeviceException(AudioError.STOPPED);
      }
      awaitFrame(line);
    }

    @Override
    public void close() {
      line.close();
    }
  }
}
