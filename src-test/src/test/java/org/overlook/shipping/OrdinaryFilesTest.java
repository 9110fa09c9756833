package org.overlook.shipping;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs each command in cases/expected.tsv on the small files beside it, and holds its output to the
 * claims there: "KEY = VALUE ± MARGIN", "says PATTERN", "never says PATTERN" or "succeeds".
 */
@Tag("long")
class OrdinaryFilesTest {
  private static final Path CASES = Terminal.ROOT.resolve("src-test/src/test/resources/cases");
  private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|\\S+");
  private static final Pattern FIGURE = Pattern.compile("(\\S+) = (\\S+) ± (\\S+)");

  @TempDir private Path folder;

  static Stream<Arguments> cases() throws IOException {
    return Files.readAllLines(CASES.resolve("expected.tsv")).stream()
        .skip(1)
        .map(row -> Arguments.of((Object[]) row.split("\t")));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("cases")
  void theCommandGivesTheRightValue(String command, String claims) throws IOException {
    FileUtils.copyDirectory(CASES.toFile(), folder.toFile());
    try (Terminal terminal = Terminal.launcher(folder)) {
      Process process =
          terminal.start(
              WORD.matcher(command)
                  .results()
                  .map(it -> it.group(it.group(1) == null ? 0 : 1))
                  .toArray(String[]::new));
      String out = new String(process.getInputStream().readAllBytes(), UTF_8);
      int status = process.onExit().join().exitValue();
      Path lesson = folder.resolve("OUT/lesson.yaml");
      String said =
          out + terminal.errorsOf(process) + (Files.exists(lesson) ? Files.readString(lesson) : "");

      assertThat(status).as(said).isEqualTo(command.startsWith("lesson check") ? 1 : 0);
      for (String claim : claims.split("; ", -1)) {
        check(claim, out, said);
      }
    }
  }

  private static void check(String claim, String json, String said) throws IOException {
    Matcher figure = FIGURE.matcher(claim);
    if (figure.matches()) {
      JsonNode value =
          new ObjectMapper()
              .readTree(json)
              .at("/" + figure.group(1).replace(".count", "").replace('.', '/'));
      assertThat(value.isArray() ? value.size() : value.asDouble(Double.NaN))
          .as(claim)
          .isCloseTo(
              Double.parseDouble(figure.group(2)), within(Double.parseDouble(figure.group(3))));
    } else if (claim.startsWith("never says ")) {
      assertThat(said).doesNotContainPattern(claim.substring("never says ".length()));
    } else if (!claim.equals("succeeds")) {
      assertThat(said).containsPattern(claim.substring("says ".length()));
    }
  }
}
