package org.overlook.terrain.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Runs Jazzer on a constant of an enum that has its entry points. */
public final class Fuzzing {
  private Fuzzing() {}

  public static void run(Enum<?> target, List<byte[]> seeds, Path scratch)
      throws IOException, InterruptedException {
    Path kept =
        Files.createDirectories(
            Path.of("target", "fuzz", target.getDeclaringClass().getSimpleName(), target.name()));
    Path corpus = Files.createDirectories(kept.resolve("corpus"));
    for (int i = 0; i < seeds.size(); i++) {
      Files.write(corpus.resolve("seed-" + i), seeds.get(i));
    }
    Process jazzer =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx256m",
                "-XX:-OmitStackTraceInFastThrow",
                "-cp",
                System.getProperty("java.class.path"),
                "com.code_intelligence.jazzer.Jazzer",
                "--target_class=" + target.getDeclaringClass().getName(),
                "--target_args=" + target.name() + " " + scratch,
                "--instrumentation_includes=org.overlook.**",
                "--custom_hook_includes=org.overlook.**",
                "--reproducer_path=" + kept,
                "-artifact_prefix=" + kept + File.separator,
                "-max_total_time=" + Integer.getInteger("fuzz.seconds", 60),
                "-timeout=5",
                corpus.toString())
            .redirectErrorStream(true)
            .redirectOutput(kept.resolve("log").toFile())
            .start();

    assertThat(jazzer.waitFor()).as("See %s", kept.toAbsolutePath()).isZero();
  }
}
