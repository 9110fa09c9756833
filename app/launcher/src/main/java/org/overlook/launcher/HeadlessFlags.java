package org.overlook.launcher;

import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The options with which {@code host} and {@code join} run without a window. */
final class HeadlessFlags {
  @Option(names = "--headless", description = "Run without a window.")
  private boolean headless;

  @Option(
      names = "--seconds",
      paramLabel = "N",
      description = "With --headless: stop after this many seconds of leading or following.")
  private double seconds = Double.POSITIVE_INFINITY;

  @Option(
      names = "--trace",
      paramLabel = "X.csv",
      description = "With --headless: write the time and position of each frame, 30 a second.")
  private @Nullable Path trace;

  /**
   * Whether to run without a window. Refuses options that would then have no effect.
   *
   * @param others the command's own options that need {@code --headless}
   */
  boolean chosen(CommandLine command, String... others) {
    if (!(seconds > 0)) {
      throw new ParameterException(command, "--seconds must be more than 0");
    }
    Stream.concat(Stream.of("--seconds", "--trace"), Stream.of(others))
        .filter(option -> !headless && command.getParseResult().hasMatchedOption(option))
        .findFirst()
        .ifPresent(
            option -> {
              throw new ParameterException(command, option + " needs --headless");
            });
    return headless;
  }

  double seconds() {
    return seconds;
  }

  Optional<Path> trace() {
    return Optional.ofNullable(trace);
  }
}
