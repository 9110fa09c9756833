package org.overlook.bench.classroom;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Measures whole classes on loopback; docs/results/scale.md gives the method. The arguments choose
 * parts, which are all run by default: {@code fifty}, {@code direct[=STUDENTS]} and {@code
 * nats[=STUDENTS]}. {@code seconds=N} is the length of each measurement.
 */
public final class ClassBench {
  private static final Map<String, Integer> DEFAULTS =
      Map.of("fifty", 50, "direct", 500, "nats", 1000, "seconds", 30);

  @JsonInclude(JsonInclude.Include.NON_NULL)
  private record Report(
      boolean meetsTargets,
      int cores,
      double loadAverageBefore,
      @Nullable FiftyStudentRun fifty,
      @Nullable DirectClassRun direct,
      @Nullable NatsClassRun nats) {}

  private ClassBench() {}

  public static void main(String[] arguments) throws IOException {
    Map<String, Integer> chosen = new HashMap<>();
    for (String argument : arguments) {
      if (!argument.matches("fifty|(direct|nats|seconds)(=[1-9]\\d{0,3})?")) {
        System.err.println(
            "Usage: src-test/bench class [fifty] [direct[=N]] [nats[=N]] [seconds=N]");
        System.exit(2);
      }
      String[] parts = argument.split("=", 2);
      chosen.put(parts[0], parts.length == 2 ? Integer.valueOf(parts[1]) : DEFAULTS.get(parts[0]));
    }
    Duration length =
        Duration.ofSeconds(
            Objects.requireNonNullElse(chosen.remove("seconds"), DEFAULTS.get("seconds")));
    System.out.println(
        new ObjectMapper().writeValueAsString(run(chosen.isEmpty() ? DEFAULTS : chosen, length)));
  }

  private static Report run(Map<String, Integer> parts, Duration length) throws IOException {
    double load = ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage();
    Path folder =
        Files.createDirectories(Path.of(System.getProperty("overlook.root"), "src-test", "target"));
    Integer directSize = parts.get("direct");
    Integer natsSize = parts.get("nats");
    FiftyStudentRun fifty = parts.containsKey("fifty") ? FiftyStudentRun.run(length) : null;
    DirectClassRun direct = directSize == null ? null : DirectClassRun.run(directSize, length);
    NatsClassRun nats = natsSize == null ? null : NatsClassRun.run(natsSize, length, folder);
    boolean met =
        (fifty == null || fifty.meetsTargets())
            && (direct == null || direct.meetsTargets())
            && (nats == null || nats.meetsTargets());
    return new Report(met, Runtime.getRuntime().availableProcessors(), load, fifty, direct, nats);
  }
}
