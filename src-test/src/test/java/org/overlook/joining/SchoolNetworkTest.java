package org.overlook.joining;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.overlook.network.session.JoinLink;
import org.overlook.network.trust.JoinCode;

/** The real program on two computers, which are network namespaces joined by a cable. */
@Timeout(300)
@EnabledOnOs(value = OS.LINUX, disabledReason = "It needs network namespaces.")
class SchoolNetworkTest {
  private static final String LAUNCHER =
      System.getProperty("overlook.launcher", System.getProperty("overlook.root") + "/overlook");

  @TempDir private Path folder;
  private final List<String> packets = new ArrayList<>();

  @Test
  void aClassIsListedByNameWithoutItsCodeUntilItEndsAndQuietOnesNever() throws IOException {
    try (Namespace computer = Namespace.make();
        Namespace laptop = computer.cableTo("10.7.0.1/24", "10.7.0.2/24")) {
      Process recorder =
          laptop.start(
              Map.of(),
              "java",
              "-cp",
              System.getProperty("java.class.path"),
              TrafficRecorder.class.getName());
      Process offline = overlook(computer, "1", "host rocky-mountain --headless --port 5001");
      Process rehearsal =
          overlook(computer, "", "host rocky-mountain --headless --port 5002 --bind 127.0.0.1");
      assertThat(offline.inputReader().readLine()).startsWith("overlook://10.7.0.1:5001/");
      assertThat(rehearsal.inputReader().readLine()).startsWith("overlook://127.0.0.1:5002/");
      Process host = overlook(computer, "", "host jacksboro-fault --headless --port 5003");
      JoinCode code = JoinLink.parse(host.inputReader().readLine(), "").code();

      assertThat(nextList(recorder)).isEqualTo("[Jacksboro Fault, Tennessee at 10.7.0.1:5003]");
      host.toHandle().destroy();
      assertThat(nextList(recorder)).isEqualTo("[]");

      assertThat(host.inputReader().lines()).as("what else the host printed").isEmpty();
      assertThat(String.join("\n", packets))
          .contains("title=Jacksboro")
          .doesNotContain("Rocky", code.pin(), code.toString(), "=" + code.secret());
    }
  }

  @ParameterizedTest
  @CsvSource({
    "teachers-laptop, Name, No computer called teachers-laptop",
    "10.8.0.1, Route, another network",
    "10.7.0.9, Route, on this network",
    "10.7.0.1, Port, Nothing listens on port 24680"
  })
  @Tag("long")
  void theDoctorNamesTheStepThatFails(String address, String step, String advice)
      throws IOException {
    try (Namespace computer = Namespace.make();
        Namespace laptop = computer.cableTo("10.7.0.1/24", "10.7.0.2/24")) {
      Process doctor = overlook(laptop, "1", "doctor " + address + " --code K7QF-2M9X-HT4B");

      assertThat(doctor.inputReader().lines().filter(line -> line.matches("\\w+ +failed .*")))
          .singleElement(InstanceOfAssertFactories.STRING)
          .startsWith(step)
          .contains(advice);
      assertThat(doctor.onExit().join().exitValue()).isOne();
    }
  }

  private Process overlook(Namespace where, String offline, String arguments) throws IOException {
    String home = Files.createTempDirectory(folder, "home").toString();
    return where.start(
        Map.of("OVERLOOK_HOME", home, "OVERLOOK_OFFLINE", offline),
        Stream.concat(Stream.of(LAUNCHER), Stream.of(arguments.split(" "))).toArray(String[]::new));
  }

  private String nextList(Process recorder) {
    BufferedReader lines = recorder.inputReader();
    return await()
        .atMost(Duration.ofSeconds(60))
        .pollInterval(Duration.ofMillis(1))
        .until(
            () -> {
              String line = lines.readLine();
              packets.add(line);
              return line;
            },
            line -> line.startsWith("nearby "))
        .substring("nearby ".length());
  }
}
