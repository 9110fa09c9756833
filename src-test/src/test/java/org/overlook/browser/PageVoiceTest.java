package org.overlook.browser;

import static com.microsoft.playwright.options.AriaRole.BUTTON;
import static org.assertj.core.api.Assertions.assertThat;
import static org.overlook.bench.web.Chromium.named;
import static org.overlook.browser.HostedClass.patiently;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.overlook.bench.classroom.Ticker;
import org.overlook.bench.voice.TestSpeaker;
import org.overlook.bench.web.Chromium;
import org.overlook.core.audio.Pcm;
import org.overlook.core.audio.VoiceDecoder;
import org.overlook.core.audio.VoiceEncoder;
import org.overlook.network.members.MembersClient;
import org.overlook.network.voice.VoiceAudience;
import org.overlook.network.voice.VoiceClient;
import org.overlook.network.voice.VoiceState;
import org.overlook.web.BrowserOptions;

/** Known tones through the real page's audio, both ways. */
@Tag("long")
class PageVoiceTest {
  /**
   * Listens to all that the page connects to its loudspeaker, and gives its pitch, or 0 in silence.
   */
  private static final String PITCH_METER =
      """
      const connect = AudioNode.prototype.connect;
      let meter;
      AudioNode.prototype.connect = function (target, ...rest) {
        if (target instanceof AudioDestinationNode && this instanceof AudioBufferSourceNode) {
          meter ??= new AnalyserNode(this.context, {fftSize: 4096});
          connect.call(this, meter);
        }
        return connect.call(this, target, ...rest);
      };
      window.pitch = () => {
        const wave = new Float32Array(4096);
        meter?.getFloatTimeDomainData(wave);
        const rises = wave.filter((sample, i) => wave[i - 1] < 0 && sample >= 0).length;
        return Math.max(...wave) < 0.1 ? 0 : Math.round((rises * meter.context.sampleRate) / 4096);
      };
      """;

  @TempDir Path home;

  @Test
  void theInstructorsVoiceAndNotesPlayOnAPageThatIsNotSecure() throws IOException {
    try (Chromium chromium = new Chromium(Chromium.Graphics.NONE);
        HostedClass hosted = HostedClass.open(home)) {
      VoiceClient teacher = TestSpeaker.listener(hosted.instructor);
      Page page = chromium.device(1366, 768);
      page.addInitScript(PITCH_METER);
      Chromium.join(page, hosted.address(), "Ada");
      assertThat(page.evaluate("'AudioDecoder' in window || 'AudioWorklet' in window"))
          .isEqualTo(false);

      List<byte[]> tone = opus(500);
      AtomicInteger frames = new AtomicInteger();
      teacher.begin(VoiceAudience.CLASS);
      try (Ticker speaking =
          new Ticker(50, nanos -> teacher.send(tone.get(frames.getAndIncrement() % tone.size())))) {
        page.getByText("Instructor is speaking").waitFor();
        awaitPitch(page, 500);
      }
      teacher.end();
      awaitPitch(page, 0);

      teacher.setRules(new VoiceState.Rules(false, true));
      patiently().until(() -> teacher.voiceState().rules().sameRoom());
      teacher.sendNote(VoiceAudience.CLASS, opus(800));
      named(page, BUTTON, "Play").click();
      awaitPitch(page, 800);
      assertThat(chromium.errors()).isEmpty();
    }
  }

  @Test
  void withACertificateAStudentWhoHasTheFloorIsHeardWhileTheButtonIsHeld() throws Exception {
    try (Chromium chromium =
            new Chromium(
                Chromium.Graphics.NONE, "--use-file-for-fake-audio-capture=" + beeps(700));
        HostedClass hosted = HostedClass.open(home, selfSigned(), OptionalInt.empty())) {
      List<byte[]> heard = new CopyOnWriteArrayList<>();
      VoiceClient teacher =
          VoiceClient.at(hosted.instructor, (voice, sequence, opus, nanos) -> heard.add(opus));
      Page page =
          chromium.device(
              new Browser.NewContextOptions()
                  .setIgnoreHTTPSErrors(true)
                  .setPermissions(List.of("microphone")));
      Chromium.join(page, hosted.address(), "Ada");
      named(page, BUTTON, "Class").click();

      named(page, BUTTON, "Ask to speak (T)").click();
      patiently().until(() -> !teacher.voiceState().asking().isEmpty());
      teacher.answer(teacher.voiceState().asking().get(0), true);
      named(page, BUTTON, "Hold to talk (T)").hover();
      assertThat(heard).isEmpty();
      page.mouse().down();
      named(page, BUTTON, "Let go to stop").waitFor();
      patiently().until(() -> framesAt(700, heard) >= 10);
      page.mouse().up();
      patiently().until(() -> heard.get(heard.size() - 1).length == 0);

      page.keyboard().down("t");
      named(page, BUTTON, "Let go to stop").waitFor();
      MembersClient.at(hosted.instructor).mute(teacher.voiceState().floor(), true);
      page.getByText("The instructor has muted you.").first().waitFor();
      named(page, BUTTON, "Hold to talk (T)").waitFor();
      assertThat(page.getByText("Microphone on").count()).isZero();
      assertThat(Chromium.seriousViolations(page)).isEmpty();
      assertThat(chromium.errors()).isEmpty();
    }
  }

  @Test
  void theJitterBufferJoinsUnevenPacketsAndCatchesUpAfterAStall() throws IOException {
    try (Chromium chromium = new Chromium(Chromium.Graphics.NONE);
        HostedClass hosted = HostedClass.open(home)) {
      Page page = chromium.device(390, 800);
      page.navigate(Chromium.reachable(hosted.address()));

      // Packets of 60 ms come up to 100 ms late. Nothing comes from the 6th second to the 9th.
      Object behindMillis =
          page.evaluate(
              """
              async () => {
                const jitter = new (await import("/people/jitter.js")).JitterBuffer();
                return Array.from({length: 500}, (_, i) => {
                  const come = i * 0.06 + [0, 0.1, 0.05][i % 3];
                  const start = jitter.place(0.06, come > 6 && come < 9 ? 9 : come);
                  return start === null ? -1 : Math.round(1000 * (start - i * 0.06));
                });
              }
              """);

      List<Integer> behind = ((List<?>) behindMillis).stream().map(Integer.class::cast).toList();
      assertThat(behind.subList(0, 99)).containsOnly(120);
      assertThat(behind.subList(155, 500)).allMatch(millis -> millis < 1000);
      assertThat(behind.subList(400, 500)).containsOnly(behind.get(499));
      assertThat(behind.get(499)).isBetween(100, 400);
    }
  }

  /**
   * A quarter of a second with a gap in it, or with a packet played twice, has another count of
   * waves.
   */
  private static void awaitPitch(Page page, int hertz) {
    patiently()
        .pollInSameThread()
        .untilAsserted(
            () ->
                assertThat(((Number) page.evaluate("pitch()")).intValue())
                    .isBetween(hertz - 5, hertz + 5));
  }

  private static short sample(int hertz, int index) {
    return (short) (10_000 * Math.sin(2 * Math.PI * hertz * index / Pcm.HERTZ));
  }

  /** Five seconds of a tone. */
  private static List<byte[]> opus(int hertz) {
    short[] frame = new short[Pcm.FRAME_SAMPLES];
    for (int i = 0; i < frame.length; i++) {
      frame[i] = sample(hertz, i);
    }
    VoiceEncoder encoder = new VoiceEncoder();
    return IntStream.range(0, 250).mapToObj(i -> encoder.encode(frame)).toList();
  }

  /** How many of the frames are loud, and have as many waves as a tone would. */
  private static long framesAt(int hertz, List<byte[]> opus) {
    return opus.stream()
        .map(new VoiceDecoder()::decode)
        .filter(frame -> IntStream.range(0, frame.length).anyMatch(i -> frame[i] > 1000))
        .map(
            frame ->
                IntStream.range(1, frame.length)
                    .filter(i -> frame[i - 1] < 0 && frame[i] >= 0)
                    .count())
        .filter(waves -> waves == hertz / Pcm.FRAMES_A_SECOND)
        .count();
  }

  /** A tone that comes and goes, since a browser takes a steady one for noise and removes it. */
  private Path beeps(int hertz) throws IOException {
    ByteBuffer samples = ByteBuffer.allocate(Pcm.HERTZ * Short.BYTES);
    for (int i = 0; i < Pcm.HERTZ; i++) {
      samples.putShort(i % (Pcm.HERTZ / 2) < Pcm.HERTZ / 5 ? sample(hertz, i) : 0);
    }
    Path file = home.resolve("beeps.wav");
    AudioFormat format = new AudioFormat(Pcm.HERTZ, 16, 1, true, true);
    AudioSystem.write(
        new AudioInputStream(new ByteArrayInputStream(samples.array()), format, Pcm.HERTZ),
        AudioFileFormat.Type.WAVE,
        file.toFile());
    return file;
  }

  private BrowserOptions selfSigned() throws IOException, InterruptedException {
    String command =
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem -out chain.pem -subj /CN=school -addext subjectAltName=DNS:"
            + Chromium.HOST;
    assertThat(new ProcessBuilder(command.split(" ")).directory(home.toFile()).start().waitFor())
        .isZero();
    return new BrowserOptions(
        home.resolve("chain.pem").toString(), home.resolve("key.pem").toString(), "");
  }
}
