package org.overlook.windows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.InetAddress;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;
import org.awaitility.core.ConditionFactory;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.overlook.bench.voice.TestSpeaker;
import org.overlook.core.classroom.InstructorStation;
import org.overlook.lesson.catalog.BundledTerrain;
import org.overlook.network.voice.VoiceClient;

@Tag("long")
@Timeout(400)
@EnabledOnOs(value = OS.LINUX, disabledReason = "It needs Xvfb and PulseAudio.")
class SpokenSentenceTest {
  private static final ConditionFactory SOON =
      await().atMost(Screen.PATIENCE).pollInterval(Duration.ofMillis(200));
  private static final int DECIMATION = 5;

  /**
   * About a fifth of a second. Pieces are sought apart, since the jitter buffer may slip between
   * them.
   */
  private static final int PIECE = 900;

  @TempDir private Path folder;

  @Test
  void aSentenceGoesFromOneProcessToAnotherOnlyWhileTheKeyIsHeld() throws IOException {
    try (InstructorStation instructor =
            InstructorStation.open(
                BundledTerrain.JACKSBORO_FAULT.load(),
                Optional.of(InetAddress.getLoopbackAddress()),
                OptionalInt.of(0));
        SoundServer sound = new SoundServer(folder);
        Screen screen = new Screen(folder)) {
      VoiceClient teacher = TestSpeaker.listener(instructor);
      String link = instructor.link().toString();
      Path sentence = sound.speak("The river cut this gorge through folded limestone.");
      Path another = sound.speak("Why is a yellow moon always rising over my valley?");
      screen.overlook(sound.wiring("mic", "spare"), "talk", link, "--name", "Ada");
      String ada = screen.window("Talk", 0);
      screen.overlook(sound.wiring("spare", "speaker"), "talk", link, "--name", "Bo");
      String bo =
          SOON.until(
              () ->
                  screen
                      .xdotool("search", "--onlyvisible", "--name", "Talk")
                      .replace(ada, "")
                      .strip(),
              id -> !id.isEmpty());
      screen.xdotool("windowmove", bo, "1300", "0", "mousemove", "100", "100");

      SOON.until(
          () -> {
            screen.xdotool("windowfocus", "--sync", ada, "key", "t");
            return teacher.voiceState().asking().equals(List.of(1));
          });
      assertThat(sound.isRecording()).as("open without the floor").isFalse();
      teacher.answer(1, true);
      hold(screen, sound, teacher);
      // A busy machine may break up a sentence, which is then said again.
      byte[] held =
          SOON.until(() -> sound.hear(sentence), heard -> likeness(sentence, heard) > 0.7);
      screen.xdotool("keyup", "t");
      SOON.until(() -> !sound.isRecording() && teacher.voiceState().talks().isEmpty());
      byte[] released = sound.hear(sentence);

      assertThat(likeness(another, held)).as("a sentence that was not spoken").isLessThan(0.6);
      assertThat(likeness(sentence, released)).as("after letting go").isLessThan(0.3);

      hold(screen, sound, teacher);
      screen.xdotool("windowfocus", "--sync", bo);
      SOON.atMost(Duration.ofSeconds(60))
          .alias("closed on losing focus")
          .until(() -> !sound.isRecording());
    }
  }

  /** A press that comes before the window knows that it has the floor does not open it. */
  private static void hold(Screen screen, SoundServer sound, VoiceClient teacher) {
    SOON.pollInterval(Duration.ofSeconds(1))
        .until(
            () -> {
              if (!sound.isRecording()) {
                screen.xdotool("keyup", "t", "keydown", "t");
              }
              return !teacher.voiceState().talks().isEmpty();
            });
  }

  /** The median, over the loud pieces of a sentence, of their best correlation with a recording. */
  private static double likeness(Path wav, byte[] recording) {
    double[] heard = samples(recording);
    try (AudioInputStream in = AudioSystem.getAudioInputStream(wav.toFile())) {
      double[] said = samples(in.readAllBytes());
      double[] best =
          IntStream.range(0, said.length / PIECE)
              .mapToObj(i -> Arrays.copyOfRange(said, i * PIECE, (i + 1) * PIECE))
              .filter(piece -> dot(piece, piece, 0) > PIECE * 1e6)
              .mapToDouble(piece -> bestCorrelation(piece, heard))
              .sorted()
              .toArray();
      return best[best.length / 2];
    } catch (IOException | UnsupportedAudioFileException e) {
      throw new AssertionError(e);
    }
  }

  private static double bestCorrelation(double[] piece, double[] heard) {
    double own = dot(piece, piece, 0);
    double energy = PIECE + dot(Arrays.copyOf(heard, PIECE), heard, 0);
    double best = 0;
    for (int lag = 0; lag + PIECE < heard.length; lag++) {
      best = Math.max(best, dot(piece, heard, lag) / Math.sqrt(own * energy));
      energy += heard[lag + PIECE] * heard[lag + PIECE] - heard[lag] * heard[lag];
    }
    return best;
  }

  private static double dot(double[] piece, double[] other, int lag) {
    double sum = 0;
    for (int i = 0; i < piece.length; i++) {
      sum += piece[i] * other[lag + i];
    }
    return sum;
  }

  private static double[] samples(byte[] pcm) {
    ByteBuffer bytes = ByteBuffer.wrap(pcm).order(ByteOrder.LITTLE_ENDIAN);
    double[] samples = new double[pcm.length / 2 / DECIMATION];
    for (int i = 0; i < samples.length * DECIMATION; i++) {
      samples[i / DECIMATION] += (double) bytes.getShort() / DECIMATION;
    }
    return samples;
  }
}
