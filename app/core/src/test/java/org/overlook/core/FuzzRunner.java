package org.overlook.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Runs Jazzer for {@code -Dfuzz.seconds}, and leaves what it finds in {@code target/fuzz}. */
public final class FuzzRunner {
  /** The heap that a target must fit, and how long it runs unless told otherwise. */
  public record Budget(int heapMegabytes, int seconds) {}

  private FuzzRunner() {}

  public static void run(
      String name, Class<?> target, Budget budget, List<byte[]> seeds, String... options)
      throws IOException, InterruptedException {
    Path kept = Files.createDirectories(Path.of("target", "fuzz", name));
    Path corpus = Files.createDirectories(kept.resolve("corpus"));
    for (int i = 0; i < seeds.size(); i++) {
      Files.write(corpus.resolve("seed-" + i), seeds.get(i));
    }
    ProcessBuilder jazzer =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-Xmx" + budget.heapMegabytes() + "m",
            "-cp",
            System.getProperty("java.class.path"),
            "com.code_intelligence.jazzer.Jazzer",
            "--target_class=" + target.getName(),
            "--instrumentation_includes=org.overlook.**"
                + File.pathSeparator
                + "com.fasterxml.jackson.dataformat.cbor.**",
            "--custom_hook_includes=org.overlook.**",
            "--reproducer_path=" + kept,
            "-artifact_prefix=" + kept + File.separator,
            "-max_total_time=" + Integer.getInteger("fuzz.seconds", budget.seconds()),
            "-timeout=20");
    jazzer.command().addAll(List.of(options));
    jazzer.command().add(corpus.toString());
    jazzer.redirectErrorStream(true).redirectOutput(kept.resolve("log").toFile());

    assertThat(jazzer.start().waitFor()).as("See %s", kept.toAbsolutePath()).isZero();
  }
}
