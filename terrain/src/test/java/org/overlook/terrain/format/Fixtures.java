package org.overlook.terrain.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Files to test with: those that GDAL wrote for the project, and real ones kept outside it. */
public final class Fixtures {
  private static final Path GDAL = Path.of("src/test/resources/gdal");

  private Fixtures() {}

  static Path path(String name) {
    return GDAL.resolve(name);
  }

  static byte[] bytes(String name) throws IOException {
    return Files.readAllBytes(path(name));
  }

  static List<byte[]> allEndingWith(String ending) throws IOException {
    List<byte[]> all = new ArrayList<>();
    try (Stream<Path> files = Files.list(GDAL)) {
      for (Path file : files.filter(each -> each.toString().endsWith(ending)).sorted().toList()) {
        all.add(Files.readAllBytes(file));
      }
    }
    return all;
  }

  /** A file of ../shared/data. Without that folder the test is skipped, or fails in CI. */
  public static Path real(String name) {
    Path data = Path.of(System.getProperty("overlook.root", ".."), "../shared/data");
    if (!"true".equals(System.getenv("CI"))) {
      assumeTrue(Files.isDirectory(data), "There are no real elevation files in " + data);
    }
    assertThat(data).isDirectory();
    return data.resolve(name);
  }

  /** The rows of a table after its heading. */
  static List<List<String>> rows(Path tsv) throws IOException {
    return Files.readAllLines(tsv).stream().skip(1).map(line -> List.of(line.split("\t"))).toList();
  }

  /** The notices that report a guess, which {@link ReadOptions} could correct. */
  static List<ReadNotice> assumptions(OpenedTerrain opened) {
    List<ReadNotice.Kind> guesses =
        List.of(
            ReadNotice.Kind.HEIGHT_UNIT,
            ReadNotice.Kind.VOID_VALUE,
            ReadNotice.Kind.COORDINATE_SYSTEM);
    return opened.notices().stream().filter(notice -> guesses.contains(notice.kind())).toList();
  }
}
