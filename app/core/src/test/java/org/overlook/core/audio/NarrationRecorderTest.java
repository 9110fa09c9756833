package org.overlook.core.audio;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class NarrationRecorderTest {
  private final NarrationRecorder narrationRecorder = new NarrationRecorder(Duration.ofSeconds(2));

  @Test
  void itClosesTheMicrophoneAtItsLimit() throws IOException {
    FakeDevices devices = new FakeDevices((short) 8000, 1000);

    narrationRecorder.run(devices, AudioDevices.Choice.USUAL);

    assertThat(devices.closed).isTrue();
    assertThat(narrationRecorder.audioError()).isEmpty();
    assertThat(narrationRecorder.stop().orElseThrow().toWav()).hasSize(44 + 2 * 48_000 * 2);
  }

  @Test
  void whatWasSaidBeforeTheMicrophoneFailedIsKept() throws IOException {
    narrationRecorder.run(new FakeDevices((short) 8000, 50), AudioDevices.Choice.USUAL);

    assertThat(narrationRecorder.audioError()).contains(AudioError.STOPPED);
    assertThat(narrationRecorder.stop().orElseThrow().toWav()).hasSize(44 + 48_000 * 2);
  }

  @Test
  void silenceIsNotKept() {
    narrationRecorder.run(new FakeDevices((short) 1, 1000), AudioDevices.Choice.USUAL);

    assertThat(narrationRecorder.stop()).isEmpty();
    assertThat(narrationRecorder.audioError()).contains(AudioError.SILENT);
  }

  /** One microphone, which gives a steady sound for so many frames and is then unplugged. */
  private static final class FakeDevices implements AudioDevices, AudioDevices.Microphone {
    private final short[] frame = new short[Pcm.FRAME_SAMPLES];
    private int framesLeft;
    private boolean closed;

    FakeDevices(short sample, int frames) {
      Arrays.fill(frame, sample);
      framesLeft = frames;
    }

    @Override
    public short[] read() throws DeviceException {
      if (framesLeft-- == 0) {
        throw new DeviceException(AudioError.STOPPED);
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
    public AudioDevices.Microphone microphone(AudioDevices.Choice choice) {
      return this;
    }

    @Override
    public AudioDevices.Speaker speaker(AudioDevices.Choice choice) throws DeviceException {
      throw new DeviceException(AudioError.MISSING);
    }
  }
}
