package org.overlook.core.audio;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class DictationTest {
  private final Dictation dictation = new Dictation(Duration.ofSeconds(2));

  @Test
  void itClosesTheMicrophoneAtItsLimit() throws IOException {
    Desk desk = new Desk((short) 8000, 1000);

    dictation.run(desk, Devices.Choice.USUAL);

    assertThat(desk.closed).isTrue();
    assertThat(dictation.trouble()).isEmpty();
    assertThat(dictation.stop().orElseThrow().toWav()).hasSize(44 + 2 * 48_000 * 2);
  }

  @Test
  void whatWasSaidBeforeTheMicrophoneFailedIsKept() throws IOException {
    dictation.run(new Desk((short) 8000, 50), Devices.Choice.USUAL);

    assertThat(dictation.trouble()).contains(Trouble.STOPPED);
    assertThat(dictation.stop().orElseThrow().toWav()).hasSize(44 + 48_000 * 2);
  }

  @Test
  void silenceIsNotKept() {
    dictation.run(new Desk((short) 1, 1000), Devices.Choice.USUAL);

    assertThat(dictation.stop()).isEmpty();
    assertThat(dictation.trouble()).contains(Trouble.SILENT);
  }

  /** One microphone, which gives a steady sound for so many frames and is then unplugged. */
  private static final class Desk implements Devices, Devices.Microphone {
    private final short[] frame = new short[Pcm.FRAME_SAMPLES];
    private int framesLeft;
    private boolean closed;

    Desk(short sample, int frames) {
      Arrays.fill(frame, sample);
      framesLeft = frames;
    }

    @Override
    public short[] read() throws DeviceException {
      if (framesLeft-- == 0) {
        throw new DeviceException(Trouble.STOPPED);
      }
      return frame;
    }

    @Override
    public void close() {
      closed = true;
    }

    @Override
    public List<String> microphones() {
      return List.of("Desk");
    }

    @Override
    public List<String> speakers() {
      return List.of();
    }

    @Override
    public Devices.Microphone microphone(Devices.Choice choice) {
      return this;
    }

    @Override
    public Devices.Speaker speaker(Devices.Choice choice) throws DeviceException {
      throw new DeviceException(Trouble.MISSING);
    }
  }
}
