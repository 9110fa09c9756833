package org.overlook.bench.web;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Measures students who join from a browser; docs/results/browsers.md gives the method. The
 * arguments choose parts, which are all run by default. {@code seconds=N} is the length of each
 * measurement.
 */
public final class WebBench {
  private static final int USUAL_SECONDS = 20;

  private WebBench() {}

  private static Map<String, WebBenchPart> parts() {
    Map<String, WebBenchPart> parts = new LinkedHashMap<>();
    parts.put("following", new PageFollowingPart());
    parts.put("frames", new PageFramesPart());
    parts.put("bytes", new PageBytesPart());
    parts.put("load", BrowserLoadRun::run);
    return parts;
  }

  public static void main(String[] arguments) throws Exception {
    Map<String, WebBenchPart> parts = parts();
    List<String> chosen = new ArrayList<>();
    Duration length = Duration.ofSeconds(USUAL_SECONDS);
    for (String argument : arguments) {
      if (argument.matches("seconds=[1-9]\\d{0,3}")) {
        length = Duration.ofSeconds(Long.parseLong(argument.substring("seconds=".length())));
      } else if (parts.containsKey(argument)) {
        chosen.add(argument);
      } else {
        System.err.println(
            "Usage: src-test/bench web [" + String.join("] [", parts.keySet()) + "] [seconds=N]");
        System.exit(2);
      }
    }
    if (!chosen.isEmpty()) {
      parts.keySet().retainAll(chosen);
    }
    System.out.println(new ObjectMapper().writeValueAsString(run(parts, length)));
  }

  private static Map<String, Object> run(Map<String, WebBenchPart> parts, Duration length)
      throws Exception {
    Map<String, Object> report = new LinkedHashMap<>();
    report.put("meetsTargets", true);
    report.put("cores", Runtime.getRuntime().availableProcessors());
    report.put(
        "loadAverageBefore", ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage());
    Path target =
        Files.createDirectories(Path.of(System.getProperty("overlook.root"), "src-test", "target"));
    for (Map.Entry<String, WebBenchPart> part : parts.entrySet()) {
      Path folder = Files.createTempDirectory(target, "web-" + part.getKey());
      WebBenchPart.Figures figures = part.getValue().run(length, folder);
      System.err.println(figures);
      report.put(part.getKey(), figures);
      if (!figures.meetsTargets()) {
        report.put("meetsTargets", false);
      }
    }
    return report;
  }
}
