package org.overlook.terrain.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.OS;

/** Has GDAL's programs make files in a folder. */
record Gdal(Path folder) {
  /** A hill of 40 x 30 cells, whose north-west cell is the lowest, at 1,000 m. */
  static final int[][] HILL =
      Writers.grid(40, 30, (column, row) -> 1000 + column * (40 - column) + 3 * row);

  /** Writes the hill as hill.asc, in cells of 30 m near Mount St Helens, with no system. */
  Gdal withHill() throws IOException {
    Files.writeString(folder.resolve("hill.asc"), Writers.asciiGrid(HILL, 562_000, 5_116_000, 30));
    return this;
  }

  /**
   * Takes words with spaces between them, then any that hold spaces. Gives the last word's file.
   */
  Path run(String command, String... more) throws IOException {
    assumeTrue(OS.LINUX.isCurrentOs(), "GDAL is installed for the tests only on Linux.");
    List<String> words =
        Stream.concat(Arrays.stream(command.split(" ")), Arrays.stream(more)).toList();
    Process process =
        new ProcessBuilder(words).directory(folder.toFile()).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertThat(process.onExit().join().exitValue()).as(output).isZero();
    return folder.resolve(words.get(words.size() - 1));
  }

  Path translate(String options, String made) throws IOException {
    return run(("gdal_translate " + options).strip() + " hill.asc " + made);
  }
}
