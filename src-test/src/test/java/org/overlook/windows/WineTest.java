package org.overlook.windows;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.overlook.windows.User.SOON;
import static org.overlook.windows.Wine.path;

import java.io.BufferedReader;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.console.ConsoleLauncher;
import org.overlook.core.classroom.StudentStation;
import org.overlook.core.classroom.quiz.Quiz;
import org.overlook.core.classroom.quiz.QuizClient;
import org.overlook.lesson.results.Results;
import org.overlook.network.session.JoinLink;
import org.overlook.network.session.JoinStatus;

/**
 * The Windows build under Wine, in a folder whose name has spaces, accents and letters that the
 * code page lacks.
 */
@Tag("long")
@Timeout(value = 600, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
@EnabledOnOs(value = OS.LINUX, disabledReason = "It needs Wine.")
class WineTest {
  /** The other modules' tests of saving, locking, replacing and deleting files. */
  private static final String FILE_TESTS =
      ".*[.](LockFile|DownloadCache|SystemTrust|Archive|Companions|OverlayFiles|GisFormats|PackFiles|SiteLoader|VersionOne[A-Za-z]+|Results|MarkedFolder|EditedLesson"
          + "|Journal|Resuming|Settings|Home|Homework|DraftAutosave|OutsideChanges|TerrainCache|LessonCommands|MarkAndWorksheet|WindowsStart)Test";

  @TempDir private Path temporary;
  private Path folder;
  private Wine windows;

  /** Holds open the file that its input names, as Excel does, until that input ends. */
  public static final class Excel {
    private Excel() {}

    public static void main(String[] unused) throws IOException {
      var input = new BufferedReader(new InputStreamReader(Spy.input(), UTF_8));
      try (var open = new FileInputStream(input.readLine())) {
        System.out.println(open.read());
        input.readLine();
      }
    }
  }

  @BeforeEach
  void start() throws IOException {
    folder = Files.createDirectory(temporary.resolve("Période 2, Hawaiʻi"));
    windows = new Wine(temporary);
  }

  @AfterEach
  void stop() throws IOException {
    windows.close();
  }

  @Test
  void windowsLeadsALinuxStudentThroughACrash() throws IOException {
    Path lesson = Files.writeString(folder.resolve("lesson.yaml"), CrashTest.LESSON);
    String link =
        windows
            .overlook("host", path(lesson), "--headless", "--bind", "127.0.0.1", "--port", "0")
            .start()
            .inputReader()
            .readLine();

    try (StudentStation ada = StudentStation.join(JoinLink.parse(link, ""), "Ada")) {
      Quiz quiz = QuizClient.at(ada, Quiz.Kind.ATTENDING);
      SOON.until(ada::status, JoinStatus.Following.class::isInstance);
      quiz.answer(CrashTest.choose("Flat"));
      SOON.until(() -> quiz.questionState(CrashTest.QUESTION).kept());

      windows.cutPower();
      SOON.until(ada::status, JoinStatus.Reconnecting.class::isInstance);
      quiz.answer(CrashTest.choose("Steep"));

      assertThat(
              windows.overlook("host", "--resume", "--headless").start().inputReader().readLine())
          .isEqualTo(link);
      SOON.until(
          () ->
              ada.status() instanceof JoinStatus.Following
                  && quiz.questionState(CrashTest.QUESTION).kept());
    }
    try (Stream<Path> results =
        Files.list(windows.appData().resolve("Overlook/Overlook/data/results"))) {
      assertThat(results.filter(file -> file.toString().endsWith(Results.EXTENSION)))
          .singleElement(InstanceOfAssertFactories.PATH)
          .content(UTF_8)
          .containsSubsequence("Ada", "Flat", "Steep");
    }
  }

  @Test
  void linuxLeadsAWindowsStudent() throws IOException {
    Path trace = folder.resolve("trace.csv");
    try (Screen linux = new Screen(temporary)) {
      Process host =
          linux.overlook(
              "host",
              "jacksboro-fault",
              "--headless",
              "--fly",
              "circle",
              "--bind",
              "127.0.0.1",
              "--port",
              "0");
      String link = host.inputReader().readLine();

      succeed(
          "join",
          link,
          "--name",
          "Łukasz 李",
          "--headless",
          "--seconds",
          "4",
          "--trace",
          path(trace));

      try (Stream<Path> files =
          Files.find(temporary, 2, (file, attributes) -> file.endsWith("errors"))) {
        assertThat(files)
            .singleElement(InstanceOfAssertFactories.PATH)
            .content(UTF_8)
            .contains("Łukasz 李 is following.");
      }
    }
    assertThat(Files.readAllLines(trace).stream().map(row -> row.split(",")[1]).distinct())
        .as("latitudes flown through")
        .hasSizeGreaterThan(10);
  }

  @Test
  void homeworkIsDoneByClicksAndMarkedOverAnOpenSpreadsheet() throws IOException {
    Path lesson = Files.writeString(folder.resolve("lesson.yaml"), HomeworkWindowsTest.LESSON);
    Path copy = folder.resolve("Hawaiʻi.lesson");
    Path handIns = Files.createDirectory(folder.resolve("rendus"));
    Path marks = folder.resolve("notes d’été.csv");
    succeed("lesson", "homework", path(lesson), "--out", path(copy));

    doHomework(copy, handIns);
    String[] mark = {"lesson", "mark", path(lesson), path(handIns), "--out", path(marks)};
    succeed(mark);
    String first = Files.readString(marks);
    assertThat(first).contains("Ada,1,7,");

    Process excel = windows.java(Excel.class).start();
    excel.outputWriter(UTF_8).append(path(marks)).append('\n').flush();
    assertThat(excel.inputReader().readLine()).isNotNull();
    Wine.Outcome refused = Wine.run(windows.overlook(mark));
    assertThat(refused.status()).isOne();
    assertThat(refused.printed()).contains("notes d’été.csv", "open in another program");
    assertThat(marks).content(UTF_8).isEqualTo(first);

    excel.outputWriter(UTF_8).close();
    excel.onExit().join();
    succeed(mark);
  }

  @Test
  void aDoubleClickOpensTheFileOrSaysWhyNot() throws IOException {
    Path copy = folder.resolve("Hawaiʻi.lesson");
    succeed(
        "lesson",
        "pack",
        path(Files.writeString(folder.resolve("lesson.yaml"), HomeworkWindowsTest.LESSON)),
        "--out",
        path(copy));
    try (Screen screen = new Screen(temporary)) {
      onScreen(screen, windows.overlook(path(copy))).start();
      screen.window("Jacksboro Fault", 0);

      ProcessBuilder broken = onScreen(screen, windows.overlook(path(copy)));
      broken.environment().put("OVERLOOK_JAVA_OPTS", "-Dprism.order=none");
      broken.start();
      assertThat(screen.window("could not start", 1300)).isNotEmpty();
    }
  }

  @Test
  void theTestsOfFilesPass() throws IOException {
    Path options =
        Files.writeString(temporary.resolve("junit"), "--include-classname=" + FILE_TESTS);
    Wine.Outcome tests =
        Wine.run(
            windows
                .java(
                    ConsoleLauncher.class,
                    "execute",
                    "--select-package=org.overlook",
                    "--include-engine=junit-jupiter",
                    "--exclude-tag=long",
                    "--details=summary",
                    "--disable-ansi-colors",
                    "--fail-if-no-tests",
                    "@" + path(options))
                // Terrain's tests find their files from there.
                .directory(Wine.ROOT.resolve("terrain").toFile()));

    System.out.println(tests.printed());
    assertThat(tests.status()).isZero();
  }

  private void doHomework(Path copy, Path handIns) throws IOException {
    // The spy's own main class cannot restore arguments, so it opens the file by a plain name.
    Path plain = Files.copy(copy, temporary.resolve("homework.lesson"));
    Path typed = temporary.resolve("ada");
    try (User ada =
        new User(
            new Screen(temporary),
            screen -> onScreen(screen, windows.java(Spy.class, path(plain))).start())) {
      ada.type("#lesson-who-name", "Ada");
      ada.click("#lesson-who-begin");
      ada.click("Sandstne");
      ada.see("Saved");
      ada.click("#lesson-hand");
      ada.click("#lesson-hand-save");
      ada.name("Hand in your homework", path(typed), Path.of(typed + ".handin"));
    }
    windows.cutPower();
    Files.move(Path.of(typed + ".handin"), handIns.resolve("Ada.handin"));
  }

  private static ProcessBuilder onScreen(Screen screen, ProcessBuilder command) {
    command.environment().put("DISPLAY", screen.display());
    return command;
  }

  private void succeed(String... arguments) throws IOException {
    Wine.Outcome outcome = Wine.run(windows.overlook(arguments));
    assertThat(outcome.status()).as(outcome.printed()).isZero();
  }
}
