package org.overlook.bench.following;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.overlook.lab.measure.RecordedTrack;
import org.overlook.launcher.Main;
import org.overlook.lesson.catalog.BundledTerrain;
import org.overlook.network.session.JoinLink;
import org.overlook.terrain.geo.LocalFrame;

/** A real headless {@code overlook host} or {@code join} on loopback, with its trace. */
public final class HeadlessProcess implements AutoCloseable {
  public static final BundledTerrain TERRAIN = BundledTerrain.JACKSBORO_FAULT;
  public static final LocalFrame FRAME = TERRAIN.load().frame().orElseThrow();

  private static final long TIMEOUT_SECONDS = 120;

  private final Path folder;
  private final Process process;

  private HeadlessProcess(Path parent, List<String> command, String... options) throws IOException {
    this(parent, List.of(), command, options);
  }

  private HeadlessProcess(
      Path parent, List<String> jvmOptions, List<String> command, String... options)
      throws IOException {
    folder = Files.createTempDirectory(parent, command.get(0));
    List<String> line = new ArrayList<>();
    line.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    line.addAll(jvmOptions);
    line.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
    line.addAll(command);
    line.addAll(List.of("--headless", "--trace", folder.resolve("trace.csv").toString()));
    line.addAll(List.of(options));
    ProcessBuilder builder = new ProcessBuilder(line).redirectError(folder.resolve("err").toFile());
    builder.environment().put("OVERLOOK_OFFLINE", "1");
    builder.environment().put("OVERLOOK_HOME", folder.toString());
    process = builder.start();
  }

  public static HeadlessProcess host(Path folder, String... options) throws IOException {
    return hosting(TERRAIN.id(), folder, options);
  }

  public static HeadlessProcess hosting(String target, Path folder, String... options)
      throws IOException {
    return new HeadlessProcess(folder, List.of("host", target, "--bind", "127.0.0.1"), options);
  }

  /**
   * A host with the launcher's settings for the heap and the compiler, whose memory is to be
   * measured.
   */
  public static HeadlessProcess hostingAsShipped(String target, Path folder, String... options)
      throws IOException {
    List<String> tuning =
        Files.readAllLines(Path.of(System.getProperty("overlook.root"), "app/launcher/jvm.options"))
            .stream()
            .filter(line -> line.startsWith("-XX:"))
            .toList();
    return new HeadlessProcess(
        folder, tuning, List.of("host", target, "--bind", "127.0.0.1"), options);
  }

  public static HeadlessProcess student(Path folder, JoinLink link, String name, String... options)
      throws IOException {
    return new HeadlessProcess(folder, List.of("join", link.toString(), "--name", name), options);
  }

  /** Waits for the next line of standard output; empty if there will be none. */
  public String readLine() throws IOException {
    String line = process.inputReader().readLine();
    return line == null ? "" : line;
  }

  public String errors() throws IOException {
    return Files.readString(folder.resolve("err"));
  }

  public RecordedTrack track() throws IOException {
    Path trace = folder.resolve("trace.csv");
    return Files.exists(trace) ? RecordedTrack.read(trace, FRAME) : new RecordedTrack();
  }

  public long pid() {
    return process.pid();
  }

  /** Waits for the process to end, and returns its exit status. */
  public int exitStatus() throws InterruptedException, IOException {
    if (!process.waitFor(TIMEOUT_SECONDS, TimeUnit.SECONDS)) {
      throw new IOException("The process did not end. It said: " + errors());
    }
    return process.exitValue();
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
