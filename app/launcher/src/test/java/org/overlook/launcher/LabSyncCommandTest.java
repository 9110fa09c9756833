package org.overlook.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LabSyncCommandTest {
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  @Test
  void jsonHasARowForEachMethodIntervalLinkAndFlight() throws IOException {
    assertThat(sync("--json", "--runs", "1")).isZero();

    JsonNode rows = new ObjectMapper().readTree(out.toString());
    assertThat(rows).hasSize(5 * 3 * 3 * 2);
    assertThat(rows.findValuesAsText("method"))
        .containsOnly("server-threads", "client-threads", "server-nio", "transparent", "predicted");
    assertThat(rows.findValuesAsText("resyncInterval")).containsOnly("5", "20", "100");
    assertThat(rows.findValuesAsText("link")).containsOnly("lan", "wifi", "remote");
    assertThat(rows.findValuesAsText("flight")).containsOnly("circle", "wander");
    for (String key : List.of("droppedMax", "divergenceP99", "stutterPercent")) {
      assertThat(rows.findValues(key)).hasSize(90).allMatch(JsonNode::isNumber);
    }
  }

  @Test
  void theFrameRatesSetWhatPilesUp(@TempDir Path folder) {
    int status =
        sync(
            "--csv",
            "--method=Server-NIO",
            "--link=lan",
            "--flight=circle",
            "--interval=60",
            "--fps=60",
            "--client-fps=20",
            "--charts=" + folder.resolve("new"));

    assertThat(status).isZero();
    // Of 60 frames in a second, the client draws 20. Jitter may move one across a resync.
    assertThat(out.toString().lines().skip(1))
        .singleElement()
        .matches(row -> row.matches("server-nio,60,lan,circle,4[01],.*"));
    assertThat(folder.resolve("new/sync-dropped-circle-lan.png")).isNotEmptyFile();
  }

  @ParameterizedTest
  @CsvSource({
    "--fps=0, A frame rate must be from 5 to 120",
    "--interval=0, A resync interval must be from 1 to 1000",
    "--runs=-1, The number of runs must be from 1 to 100",
    "--method=udp, server-threads",
    "--json --csv, not both"
  })
  void wrongUsageIsExplained(String options, String explanation) {
    assertThat(sync(options.split(" "))).isEqualTo(2);
    assertThat(err.toString()).contains(explanation);
    assertThat(out.toString()).isEmpty();
  }

  private int sync(String... options) {
    return Main.commandLine()
        .setOut(new PrintWriter(out, true))
        .setErr(new PrintWriter(err, true))
        .execute(
            Stream.concat(Stream.of("lab", "sync"), Stream.of(options)).toArray(String[]::new));
  }
}
