package org.overlook.windows;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.ToDoubleFunction;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.overlook.bench.classroom.FullStudents;
import org.overlook.core.classroom.StudentStation;
import org.overlook.core.world.flight.View;
import org.overlook.lesson.catalog.BundledLessons;
import org.overlook.network.session.JoinLink;
import org.overlook.network.session.JoinStatus;
import org.overlook.network.voice.VoiceClient;

/**
 * An instructor's window tours a lesson and talks to 30 students, for {@code
 * overlook.soak.minutes}. Its samples go to the file {@code overlook.soak.samples}.
 */
@Tag("long")
@EnabledOnOs(value = OS.LINUX, disabledReason = "It needs Xvfb, PulseAudio and /proc.")
class SoakTest {
  private static final Duration LENGTH =
      Duration.ofMinutes(Long.getLong("overlook.soak.minutes", 60));
  private static final int STUDENTS = 30;
  private static final int MOST_TRIES = 5;
  private static final int READINGS = 4;
  private static final int FRAMES_A_TALK = 250;

  private static final String LESSON = "reading-the-land";
  private static final int LEGS =
      BundledLessons.named(LESSON).orElseThrow().pack().lesson().stops().size() - 1;

  @TempDir private Path folder;
  private final AtomicInteger framesHeard = new AtomicInteger();
  private final List<Vitals> settled = new ArrayList<>();

  /** No name is used twice, since a namesake waits for the instructor to say who they are. */
  private final AtomicInteger nextNumber = new AtomicInteger(1);

  @Test
  @Timeout(value = 24, unit = TimeUnit.HOURS)
  void nothingGrowsAfterTheFirstSixth() throws IOException {
    Path home = Files.createDirectory(folder.resolve("home"));
    Files.writeString(
        home.resolve("settings.properties"),
        "frameRate=" + Integer.getInteger("overlook.soak.frameRate", 15));
    try (SoundServer sound = new SoundServer(folder)) {
      Map<String, String> environment = new HashMap<>(sound.wiring("mic", "spare"));
      environment.putAll(Vitals.ENVIRONMENT);
      try (User teacher =
          new User(
              folder, home, environment, "host", LESSON, "--bind", "127.0.0.1", "--port", "0")) {
        JoinLink link = JoinLink.parse(teacher.link(), "");
        teacher.xdotool("search", "--name", "Leading", "windowsize", "1024", "600", "windowfocus");
        try (FullStudents fullStudents = join(link, STUDENTS)) {
          teach(teacher, fullStudents, link);
          assertThat(fullStudents.students())
              .allMatch(it -> it.status() instanceof JoinStatus.Following);
        }
      }
    }

    SoftAssertions.assertSoftly(
        softly -> {
          softly.assertThat(growth(Vitals::heapMegabytes)).as("heap, MB").isLessThan(4);
          softly.assertThat(growth(Vitals::nativeMegabytes)).as("native, MB").isLessThan(16);
          softly.assertThat(growth(Vitals::threads)).as("threads").isLessThanOrEqualTo(2);
          softly.assertThat(growth(Vitals::openFiles)).as("open files").isLessThanOrEqualTo(2);
        });
  }

  private void teach(User teacher, FullStudents fullStudents, JoinLink link) throws IOException {
    StudentStation ada = fullStudents.students().get(0);
    VoiceClient.at(ada, (voice, sequence, opus, nowNanos) -> framesHeard.incrementAndGet());
    Path samples = Path.of(System.getProperty("overlook.soak.samples", "target/soak.csv"));
    Files.writeString(samples, "minutes,heap_mb,native_mb,threads,open_files\n");
    long startNanos = System.nanoTime();
    for (double share = 0; share < 1; ) {
      for (int leg = 0; leg < 2 * LEGS; leg++) {
        Optional<View> before = fullStudents.seenBy(ada);
        teacher.click(leg < LEGS ? "#lesson-next" : "#lesson-back");
        talk(teacher);
        User.SOON.alias("the class moves").until(() -> !fullStudents.seenBy(ada).equals(before));
        fullStudents.restart();
      }
      join(link, 1).close(); // One more comes, fetches the terrain, and goes.

      Vitals now = held(teacher);
      share = (double) (System.nanoTime() - startNanos) / LENGTH.toNanos();
      Files.writeString(
          samples,
          String.format(Locale.ROOT, "%.1f,%s%n", share * LENGTH.toMinutes(), now.row()),
          StandardOpenOption.APPEND);
      if (share >= 1.0 / 6) {
        settled.add(now);
      }
    }
  }

  /**
   * The least of a few readings, since one counts garbage too: the JVM skips a collection while
   * native code holds an array, and JavaFX frees a collected picture's texture only as it next
   * paints.
   */
  private static Vitals held(User teacher) throws IOException {
    Vitals least = Vitals.of(teacher.pid());
    for (int i = 1; i < READINGS; i++) {
      teacher.point("#lesson-next", 0.5, i % 2 == 0 ? 0.5 : -1); // Its hover asks for a painting.
      teacher.awaitRest();
      least = least.least(Vitals.of(teacher.pid()));
    }
    return least;
  }

  private void talk(User teacher) throws IOException {
    int goal = framesHeard.get() + FRAMES_A_TALK;
    teacher.xdotool("keydown", "t");
    User.SOON.alias("the class hears").until(() -> framesHeard.get() >= goal);
    teacher.xdotool("keyup", "t");
  }

  /** On a busy machine a join may time out, and is then tried again, as people would. */
  private FullStudents join(JoinLink link, int count) throws IOException {
    for (int tries = 1; ; tries++) {
      FullStudents fullStudents = new FullStudents(link, nextNumber.getAndAdd(count), count);
      try {
        fullStudents.awaitFollowing();
        return fullStudents;
      } catch (IOException failed) {
        fullStudents.close();
        if (tries == MOST_TRIES) {
          throw failed;
        }
      }
    }
  }

  /** From the median of the first quarter of the samples to that of the last. */
  private double growth(ToDoubleFunction<Vitals> measure) {
    assertThat(settled).hasSizeGreaterThan(1);
    int quarter = Math.max(1, settled.size() / 4);
    return median(settled.subList(settled.size() - quarter, settled.size()), measure)
        - median(settled.subList(0, quarter), measure);
  }

  private static double median(List<Vitals> samples, ToDoubleFunction<Vitals> measure) {
    return samples.stream().mapToDouble(measure).sorted().toArray()[samples.size() / 2];
  }
}
