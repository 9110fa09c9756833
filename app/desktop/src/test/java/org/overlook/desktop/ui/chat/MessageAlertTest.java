package org.overlook.desktop.ui.chat;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.overlook.core.audio.AudioDevices;
import org.overlook.core.audio.AudioError;
import org.overlook.core.audio.DeviceException;
import org.overlook.core.storage.Settings;
import org.overlook.network.chat.ChatAudience;
import org.overlook.network.chat.ChatMember;
import org.overlook.network.chat.ChatMessage;
import org.overlook.network.chat.OutgoingMessage;

class MessageAlertTest {
  /** A computer whose one speaker keeps what it is given. */
  private static final class Recorder implements AudioDevices, AudioDevices.Speaker {
    private final List<Short> heard = new ArrayList<>();
    private int rings;
    private boolean unplugged;

    @Override
    public List<String> microphones() {
      return List.of();
    }

    @Override
    public List<String> speakers() {
      return List.of();
    }

    @Override
    public AudioDevices.Microphone microphone(AudioDevices.Choice choice) {
      throw new AssertionError("An alert needs no microphone");
    }

    @Override
    public AudioDevices.Speaker speaker(AudioDevices.Choice choice) throws DeviceException {
      if (unplugged) {
        throw new DeviceException(AudioError.MISSING);
      }
      heard.clear();
      return this;
    }

    @Override
    public void write(short[] frame) {
      IntStream.range(0, frame.length).forEach(i -> heard.add(frame[i]));
    }

    @Override
    public void close() {
      rings++;
    }

    /** The amplitude of one frequency, as a share of full scale, over some time. */
    double strength(double hertz, double fromSeconds, double toSeconds) {
      double sine = 0;
      double cosine = 0;
      for (int i = (int) (fromSeconds * 48_000); i < toSeconds * 48_000; i++) {
        sine += heard.get(i) * Math.sin(2 * Math.PI * hertz * i / 48_000);
        cosine += heard.get(i) * Math.cos(2 * Math.PI * hertz * i / 48_000);
      }
      return 2 * Math.hypot(sine, cosine) / 32_768 / ((toSeconds - fromSeconds) * 48_000);
    }
  }

  private final Recorder speaker = new Recorder();
  @TempDir private Path folder;

  @ParameterizedTest
  @CsvSource({
    "1, 8000, 8, 1, false", "1, 11025, 8, 2, false", "1, 22050, 16, 1, false",
        "1, 44100, 16, 2, false",
    "1, 48000, 16, 1, false", "1, 48000, 24, 2, false", "1, 96000, 24, 6, true",
        "1, 192000, 32, 2, true",
    "3, 44100, 32, 2, false", "3, 48000, 32, 8, true", "3, 88200, 64, 1, false",
        "7, 8000, 8, 1, false"
  })
  void anyOrdinaryWavKeepsItsPitchAndLoudnessAndOutlastsItsFile(
      int tag, int hertz, int bits, int channels, boolean extensible) throws IOException {
    Path file = choose(Wavs.tone(tag, hertz, bits, channels, extensible, 1));
    Files.delete(file);

    messageAlert().ring(Assertions::fail);

    assertThat(speaker.strength(440, 0.05, 0.95)).isCloseTo(0.5, within(0.03));
    assertThat(speaker.heard.subList(48_500, speaker.heard.size())).containsOnly((short) 0);
  }

  @Test
  void aLongSoundIsCutAtFiveSeconds() throws IOException {
    choose(Wavs.tone(Wavs.INTEGER, 8000, 16, 1, false, 60));
    messageAlert().ring(Assertions::fail);

    assertThat(speaker.heard.size() / 48_000.0).isBetween(5.0, 5.3);
  }

  @Test
  void aBadFileIsNamedAndLeavesTheSoundAsItWas() throws IOException {
    choose(Wavs.tone(Wavs.INTEGER, 8000, 16, 1, false, 1));
    byte[] adpcm = Wavs.tone(2, 8000, 8, 1, false, 1);
    byte[] slow = Wavs.tone(Wavs.INTEGER, 1, 16, 1, false, 100);
    for (byte[] bad :
        List.of(new byte[0], "ID3 a song".getBytes(UTF_8), adpcm, slow, Arrays.copyOf(slow, 30))) {
      assertThatThrownBy(() -> choose(bad)).hasMessageStartingWith("ding.wav is not a WAV file");
    }
    assertThatThrownBy(() -> choose(Wavs.tone(Wavs.INTEGER, 8000, 16, 1, false, 0)))
        .hasMessageStartingWith("ding.wav has no sound");

    messageAlert().ring(Assertions::fail);
    assertThat(speaker.strength(440, 0.05, 0.95)).isCloseTo(0.5, within(0.03));
  }

  @Test
  void theStandardSoundStandsInForOneThatIsLost() {
    messageAlert().use("gone.wav");
    messageAlert().ring(Assertions::fail);

    assertThat(speaker.strength(660, 0, 0.1)).isGreaterThan(0.05);
    assertThat(speaker.strength(990, 0.11, 0.21)).isGreaterThan(0.05);
  }

  @Test
  void aFlurryRingsOnceAndAMissingSpeakerDoesNoHarm() {
    MessageAlert messageAlert = messageAlert();
    speaker.unplugged = true;
    messageAlert.announce(List.of(chatMessage(0, ChatAudience.EVERYONE)));
    speaker.unplugged = false;
    messageAlert.announce(
        Stream.of(10, 11, 12, 3, 20).map(at -> chatMessage(at, ChatAudience.EVERYONE)).toList());

    assertThat(speaker.rings).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource({"ALL, 2", "PRIVATE, 1", "NEVER, 0"})
  void itRingsForWhatWasChosen(MessageAlert.When when, int rings) {
    messageAlert().setWhen(when);
    messageAlert()
        .announce(
            List.of(
                chatMessage(0, ChatAudience.EVERYONE),
                chatMessage(10, ChatAudience.among(List.of()))));

    assertThat(speaker.rings).isEqualTo(rings);
  }

  private Path choose(byte[] content) throws IOException {
    Path file = Files.write(folder.resolve("ding.wav"), content);
    MessageAlert messageAlert = messageAlert();
    messageAlert.use(messageAlert.copy(file));
    return file;
  }

  /** As after a restart. */
  private MessageAlert messageAlert() {
    return new MessageAlert(new Settings(folder, Assertions::fail), folder, speaker, Runnable::run);
  }

  private static ChatMessage chatMessage(int seconds, ChatAudience to) {
    return new ChatMessage(
        seconds, seconds * 1000L, new ChatMember(1, "Ada"), new OutgoingMessage(to, "hi"));
  }
}
