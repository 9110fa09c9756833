package org.overlook.terrain.download;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DownloadCacheTest {
  @TempDir private Path root;

  @Test
  void requestsUsedLongestAgoGoFirst() throws IOException {
    var cache = new DownloadCache(root, 250);
    Path first = cache.file("first", "A", () -> new byte[100]);
    Path second = cache.file("second", "B", () -> new byte[100]);
    Files.setLastModifiedTime(first.getParent(), FileTime.fromMillis(1000));
    Files.setLastModifiedTime(second.getParent(), FileTime.fromMillis(2000));

    cache.file("first", "A", () -> new byte[1]);
    Path third = cache.file("third", "C", () -> new byte[100]);

    assertThat(first).hasSize(100);
    assertThat(second).doesNotExist();
    assertThat(third).hasSize(100);
  }

  @ParameterizedTest
  @CsvSource({
    "'Ridge: east/west?', Ridge east west.tif",
    "../valley, valley.tif",
    "Aux, Aux terrain.tif"
  })
  void anyTitleMakesAFileNameThatEverySystemAllows(String title, String name) throws IOException {
    assertThat(new DownloadCache(root, 1).file("request", title, () -> new byte[1]))
        .hasFileName(name);
  }
}
