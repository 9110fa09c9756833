package org.overlook.bench.start;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.file.PathUtils;

/** One process, started as by a new user: with an empty OVERLOOK_HOME. */
final class StartRun implements AutoCloseable {
  private final Path home = Files.createTempDirectory("overlook-start");
  private final long startNanos = System.nanoTime();
  private final Process process;

  StartRun(List<String> command, String javaOptions) throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD);
    builder.environment().put("OVERLOOK_HOME", home.toString());
    builder.environment().merge("OVERLOOK_JAVA_OPTS", javaOptions, (own, more) -> own + " " + more);
    process = builder.start();
  }

  double seconds() {
    return (System.nanoTime() - startNanos) / 1e9;
  }

  /** The CPU time of all the process's threads, including the software renderer's. */
  double cpuSeconds() {
    return process.info().totalCpuDuration().orElseThrow().toMillis() / 1e3;
  }

  /** Waits for a length of time, and throws if the process ends meanwhile. */
  void waitWhileRunning(Duration time) throws InterruptedException {
    if (process.waitFor(time.toMillis(), TimeUnit.MILLISECONDS)) {
      throw new IllegalStateException("It ended with status " + process.exitValue());
    }
  }

  String readLine() throws IOException {
    return Objects.requireNonNull(process.inputReader().readLine(), "It printed nothing");
  }

  @Override
  public void close() throws IOException {
    process.destroyForcibly().onExit().join();
    PathUtils.deleteDirectory(home);
  }
}
