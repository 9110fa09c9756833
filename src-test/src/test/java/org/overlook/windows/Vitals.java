package org.overlook.windows;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a Java process holds.
 *
 * @param heapMegabytes what is live after a full collection
 * @param nativeMegabytes its resident memory that is neither a file nor the heap, once malloc has
 *     given back what is free
 */
record Vitals(double heapMegabytes, double nativeMegabytes, double threads, double openFiles) {
  private static final int HEAP_MEGABYTES = 384;

  /** A heap that is all resident from the start, so that the rest can be told from it. */
  static final Map<String, String> ENVIRONMENT =
      Map.of(
          "JAVA_TOOL_OPTIONS", "-Xms%1$dm -Xmx%1$dm -XX:+AlwaysPreTouch".formatted(HEAP_MEGABYTES));

  static Vitals of(long pid) throws IOException {
    double heapBytes = number(jcmd(pid, "GC.class_histogram"), "Total +\\d+");
    jcmd(pid, "System.trim_native_heap");
    String status = Files.readString(Path.of("/proc/" + pid + "/status"));
    try (Stream<Path> files = Files.list(Path.of("/proc/" + pid + "/fd"))) {
      return new Vitals(
          heapBytes / (1 << 20),
          number(status, "RssAnon:") / 1024 - HEAP_MEGABYTES,
          number(status, "Threads:"),
          files.count());
    }
  }

  Vitals least(Vitals other) {
    return new Vitals(
        Math.min(heapMegabytes, other.heapMegabytes),
        Math.min(nativeMegabytes, other.nativeMegabytes),
        Math.min(threads, other.threads),
        Math.min(openFiles, other.openFiles));
  }

  String row() {
    return String.format(
        Locale.ROOT, "%.1f,%.1f,%.0f,%.0f", heapMegabytes, nativeMegabytes, threads, openFiles);
  }

  private static String jcmd(long pid, String command) throws IOException {
    Process jcmd =
        new ProcessBuilder(System.getProperty("java.home") + "/bin/jcmd", "" + pid, command)
            .start();
    return new String(jcmd.getInputStream().readAllBytes(), UTF_8);
  }

  private static double number(String text, String label) throws IOException {
    Matcher found = Pattern.compile("(?m)^" + label + "\\s+(\\d+)").matcher(text);
    if (!found.find()) {
      throw new IOException("No " + label + " in " + text);
    }
    return Double.parseDouble(found.group(1));
  }
}
