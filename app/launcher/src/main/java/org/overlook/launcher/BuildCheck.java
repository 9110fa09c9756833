package org.overlook.launcher;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * Tells {@code overlook.cmd} whether the source has changed since the build, by exit status 3. A
 * batch file cannot compare dates, and schools often forbid PowerShell. It runs with only its own
 * jar on the class path.
 */
public final class BuildCheck {
  private static final int STALE = 3;

  private BuildCheck() {}

  /** Run it in the project's root. */
  public static void main(String[] arguments) throws IOException {
    System.exit(isStale(Path.of("")) ? STALE : 0);
  }

  static boolean isStale(Path root) throws IOException {
    long built = root.resolve("app/launcher/target/overlook.jar").toFile().lastModified();
    List<Path> modules;
    try (Stream<Path> poms = Files.find(root, 3, (file, attributes) -> file.endsWith("pom.xml"))) {
      modules = poms.map(pom -> pom.resolveSibling("")).toList();
    }
    for (Path module : modules) {
      for (Path source : List.of(module.resolve("pom.xml"), module.resolve("src/main"))) {
        if (Files.exists(source) && hasFileNewerThan(source, built)) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean hasFileNewerThan(Path source, long millis) throws IOException {
    try (Stream<Path> newer =
        Files.find(
            source,
            Integer.MAX_VALUE,
            (file, attributes) -> attributes.lastModifiedTime().toMillis() > millis)) {
      return newer.findAny().isPresent();
    }
  }
}
