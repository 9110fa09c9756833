package org.overlook.windows;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A Windows computer with one new user, played by Wine through {@code src-test/windows}. */
final class Wine implements AutoCloseable {
  static final Path ROOT = Path.of(System.getProperty("overlook.root")).toAbsolutePath();

  /** How a command ended, and all that it printed. */
  record Outcome(int status, String printed) {}

  private final Path prefix;

  Wine(Path folder) {
    prefix = folder.resolve("wine");
  }

  /** A path as Windows programs name it. */
  static String path(Path file) {
    return "Z:" + file.toAbsolutePath().toString().replace('/', '\\');
  }

  /** The folder that %APPDATA% names. */
  Path appData() {
    return prefix.resolve("drive_c/users/" + System.getProperty("user.name") + "/AppData/Roaming");
  }

  /** Runs overlook.cmd, with no OVERLOOK_HOME. */
  ProcessBuilder overlook(String... arguments) {
    ProcessBuilder builder = new ProcessBuilder(ROOT + "/src-test/windows");
    builder.command().addAll(List.of(arguments));
    builder.environment().remove("OVERLOOK_HOME");
    builder.environment().put("WINEPREFIX", prefix.toString());
    return builder.redirectError(ProcessBuilder.Redirect.DISCARD);
  }

  /** Runs a class on the Windows JDK, with this test's class path and every module's tests. */
  ProcessBuilder java(Class<?> main, String... arguments) throws IOException {
    String classPath =
        Stream.concat(
                Stream.of("terrain", "lesson-packs", "app/vrml", "app/core", "app/launcher")
                    .map(module -> ROOT + "/" + module + "/target/test-classes"),
                Stream.of(System.getProperty("java.class.path").split(":")))
            .filter(entry -> !entry.contains("openjfx"))
            .map(entry -> "Z:" + entry)
            .collect(Collectors.joining(";"));
    // A command line is too short for it.
    Path options =
        Files.writeString(prefix.resolveSibling("class-path"), "-cp \"" + classPath + "\"");
    ProcessBuilder builder =
        overlook(
            "--java",
            "-XX:TieredStopAtLevel=1",
            "-Doverlook.root=" + path(ROOT),
            "@" + path(options),
            main.getName());
    builder.command().addAll(List.of(arguments));
    return builder;
  }

  static Outcome run(ProcessBuilder command) throws IOException {
    Process process = command.redirectErrorStream(true).start();
    String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
    return new Outcome(process.onExit().join().exitValue(), printed);
  }

  /** Kills all of this computer's programs, as a power cut would. */
  void cutPower() throws IOException {
    for (String step : List.of("--kill", "--wait")) {
      ProcessBuilder server = new ProcessBuilder("wineserver", step);
      server.environment().put("WINEPREFIX", prefix.toString());
      server.start().onExit().join();
    }
  }

  @Override
  public void close() throws IOException {
    cutPower();
  }
}
