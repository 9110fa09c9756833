package org.overlook.core.storage;

import dev.dirs.ProjectDirectories;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.logging.FileHandler;
import java.util.logging.LogManager;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;

/**
 * The folders that Overlook writes to: the platform's, or those under OVERLOOK_HOME.
 *
 * @param work what a person has made: notes, results and drafts
 */
public record Home(Path settings, Path cache, Path logs, Path work) {
  private static final int LOG_BYTES = 1 << 20;

  public static Home of(Map<String, String> environment) {
    String chosen = environment.getOrDefault("OVERLOOK_HOME", "");
    if (!chosen.isBlank()) {
      Path root = Path.of(chosen).toAbsolutePath();
      return new Home(root, root.resolve("cache"), root.resolve("logs"), root);
    }
    ProjectDirectories platform = ProjectDirectories.from("org", "Overlook", "Overlook");
    return new Home(
        Path.of(platform.configDir),
        Path.of(platform.cacheDir),
        Path.of(platform.dataLocalDir, "logs"),
        Path.of(platform.dataDir));
  }

  public Path results() {
    return work.resolve("results");
  }

  /** Sends all logging, the libraries' too, to a file instead of the terminal. */
  public void startLog() {
    LogManager.getLogManager().reset();
    try {
      Files.createDirectories(logs);
      String pattern = logs.toString().replace("%", "%%") + "/overlook-%u-%g.log";
      FileHandler file = new FileHandler(pattern, LOG_BYTES, 2, true);
      file.setFormatter(new SimpleFormatter());
      Logger.getLogger("").addHandler(file);
    } catch (IOException unwritable) {
      System.err.println("Overlook cannot write to " + logs + ", and will keep no log.");
    }
  }
}
