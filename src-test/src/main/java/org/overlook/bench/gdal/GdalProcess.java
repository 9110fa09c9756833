package org.overlook.bench.gdal;

import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** One Python process with GDAL, kept running so that it is as warm as the JVM. */
public final class GdalProcess implements Closeable {
  private final Process python;
  private final Writer requests;
  private final BufferedReader answers;

  /** Starts the named script in src-test/src/main/python. */
  public GdalProcess(Path root, String name) throws IOException {
    this.python =
        new ProcessBuilder(
                "/usr/bin/python3",
                root.resolve("src-test/src/main/python").resolve(name).toString())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    this.requests = python.outputWriter(StandardCharsets.UTF_8);
    this.answers = python.inputReader(StandardCharsets.UTF_8);
  }

  /** Sends one line, and waits for the line that answers it. */
  public String ask(String request) throws IOException {
    requests.write(request + "\n");
    requests.flush();
    String answer = answers.readLine();
    if (answer == null) {
      throw new IOException("GDAL stopped. Is python3-gdal installed?");
    }
    return answer;
  }

  @Override
  public void close() {
    python.destroy();
  }
}
