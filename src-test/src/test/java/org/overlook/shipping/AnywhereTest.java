package org.overlook.shipping;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.overlook.lesson.catalog.BundledLessons;
import org.overlook.lesson.edition.GivenAnswer;
import org.overlook.lesson.model.Answer;
import org.overlook.lesson.model.Lesson;
import org.overlook.lesson.results.HandIn;
import org.overlook.terrain.geo.Place;
import org.overlook.windows.Screen;

/** The same program on other versions of Java, and in other countries. */
@Tag("long")
@Timeout(600)
@EnabledOnOs(value = OS.LINUX, disabledReason = "It needs Xvfb.")
class AnywhereTest {
  @TempDir private Path folder;

  @ParameterizedTest
  @ValueSource(ints = {17, 25})
  void itStartsWithoutAWarningOnJava(int version) throws IOException {
    Path jdk = jdk(version);
    try (Screen screen = new Screen(folder);
        Terminal overlook = Terminal.launcher(folder)) {
      overlook
          .environment()
          .putAll(Map.of("JAVA_HOME", jdk.toString(), "DISPLAY", screen.display()));
      writeSurveys(folder);
      Process host =
          overlook.start("host", "reading-the-land", "--bind", "127.0.0.1", "--port", "0");
      String link = host.inputReader().readLine();
      screen.window("Jacksboro Fault", 0);

      assertThat(link).startsWith("overlook://127.0.0.1:");
      assertThat(overlook.run("join", link, "--name", "Ada", "--headless", "--seconds", "2").err())
          .doesNotContainIgnoringCase("warn");
      assertThat(overlook.run("info", "BEFORE.ASC", "--crs", "EPSG:32631").err()).isEmpty();
      assertThat(overlook.errorsOf(host))
          .doesNotContainIgnoringCase("warn")
          .doesNotContain("Exception");
    }
  }

  @Test
  void germanAndTurkishComputersGiveTheSameResults() throws IOException {
    List<String> american = results("en", "US", "UTF-8");

    assertThat(String.join("\n", american)).contains("1100.5", "Işık");
    assertThat(results("de", "DE", "windows-1252")).zipSatisfy(american, AnywhereTest::same);
    assertThat(results("tr", "TR", "windows-1254")).zipSatisfy(american, AnywhereTest::same);
  }

  private static void same(String result, String american) {
    assertThat(result).isEqualTo(american);
  }

  /** All that the commands print and write. The character set is that country's on Windows. */
  private List<String> results(String language, String country, String charset) throws IOException {
    Path workFolder = Files.createDirectory(folder.resolve(country));
    writeSurveys(workFolder);
    List<String> results = new ArrayList<>();
    try (Terminal overlook = Terminal.launcher(workFolder)) {
      overlook
          .environment()
          .put(
              "OVERLOOK_JAVA_OPTS",
              "-Duser.language=%s -Duser.country=%s -Dfile.encoding=%s -Dsun.stdout.encoding=UTF-8 -Dsun.stderr.encoding=UTF-8"
                  .formatted(language, country, charset));
      for (String command :
          List.of(
              "info BEFORE.ASC --crs EPSG:32631",
              "info BEFORE.ASC --crs EPSG:32631 --json",
              "probe BEFORE.ASC --crs EPSG:32631 --at=0.005,3.005",
              "profile BEFORE.ASC --crs EPSG:32631 --from=0.002,3.002 --to=0.008,3.009",
              "change BEFORE.ASC AFTER.ASC --crs EPSG:32631",
              "lesson new jacksboro-fault --out draft",
              "lesson check draft",
              "lesson check reading-the-land",
              "lesson mark reading-the-land hand-ins --out marks.csv")) {
        results.add(overlook.run(command.split(" ")).toString().replace(workFolder.toString(), ""));
      }
    }
    // Each new lesson has an id of its own.
    results.add(
        Files.readString(workFolder.resolve("draft/lesson.yaml")).replaceFirst("(?m)^id: .*", ""));
    results.add(Files.readString(workFolder.resolve("marks.csv")));
    return results;
  }

  /** A slope before and after it lost 2.5 m, spelt in capitals, and one student's answers. */
  private static void writeSurveys(Path workFolder) throws IOException {
    for (var survey : Map.of("BEFORE.ASC", 1100.5, "AFTER.ASC", 1098.0).entrySet()) {
      String row =
          IntStream.range(0, 40)
              .mapToObj(column -> (survey.getValue() + 1.25 * column) + " ")
              .collect(Collectors.joining());
      Files.writeString(
          workFolder.resolve(survey.getKey()),
          "NCOLS 40\nNROWS 40\nXLLCORNER 500000\nYLLCORNER 0\nCELLSIZE 30\n"
              + (row + "\n").repeat(40));
    }
    Lesson lesson = BundledLessons.named("reading-the-land").orElseThrow().pack().lesson();
    List<Answer> answers =
        lesson.questions().stream()
            .map(
                it ->
                    new Answer(
                        it.id(),
                        it.options().isEmpty()
                            ? "1,076.5"
                            : it.options().get(0).toUpperCase(Locale.ROOT),
                        List.of(new Place(36.55, -84.25)),
                        List.of()))
            .toList();
    new HandIn(
            "1",
            "Işık",
            lesson.title(),
            HandIn.identityOf(lesson),
            "",
            List.of(),
            0,
            1_700_000_000_000L,
            answers.stream().map(it -> GivenAnswer.of(it, null)).toList(),
            List.of(),
            List.of())
        .save(Files.createDirectory(workFolder.resolve("hand-ins")).resolve("one.handin"));
  }

  /** The one that JAVA_17_HOME or JAVA_25_HOME names, or else one that the system has. */
  private static Path jdk(int version) throws IOException {
    String variable = "JAVA_" + version + "_HOME";
    if (System.getenv(variable) != null) {
      return Path.of(System.getenv(variable));
    }
    Path installed = Path.of("/usr/lib/jvm");
    try (Stream<Path> homes =
        Files.isDirectory(installed) ? Files.list(installed) : Stream.empty()) {
      return homes
          .filter(
              home ->
                  home.toString().contains("-" + version + "-")
                      && Files.exists(home.resolve("bin/java")))
          .findFirst()
          .orElseGet(() -> Assumptions.abort("Set " + variable + " to run this."));
    }
  }
}
