package org.overlook.core.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TerrainCacheTest {
  private static final byte[] BYTES = {1, 2, 3, 4};

  @TempDir private Path folder;

  @Test
  void whatWasBegunInOneRunIsThereInTheNext() {
    cache().keep(hash('a'), BYTES, 0, 2);
    assertThat(recall(hash('a'))).containsExactly(1, 2);

    cache().keep(hash('a'), BYTES, 2, 4);
    assertThat(recall(hash('a'))).containsExactly(1, 2, 3, 4);
  }

  @Test
  void theOneUsedLongestAgoMakesRoom() throws IOException {
    cache().keep(hash('a'), BYTES, 0, 4);
    cache().keep(hash('b'), BYTES, 0, 4);
    Files.setLastModifiedTime(folder.resolve("classes-1/" + hash('a')), FileTime.fromMillis(1000));
    Files.setLastModifiedTime(folder.resolve("classes-1/" + hash('b')), FileTime.fromMillis(2000));
    recall(hash('a'));

    cache().keep(hash('c'), BYTES, 0, 4);

    assertThat(folder.resolve("classes-1").toFile().list())
        .containsExactlyInAnyOrder(hash('a'), hash('c'));
  }

  @Test
  void aNameThatIsNoHashTouchesNoFile() throws IOException {
    cache().keep(hash('a'), BYTES, 0, 4);
    Path settings = Files.writeString(folder.resolve("settings"), "mine");

    cache().keep("../settings", BYTES, 0, 4);

    assertThat(recall("../settings")).isEmpty();
    assertThat(settings).hasContent("mine");
  }

  @Test
  void aFolderThatCannotBeWrittenKeepsNothing() throws IOException {
    Files.createFile(folder.resolve("classes-1"));

    cache().keep(hash('a'), BYTES, 0, 4);

    assertThat(recall(hash('a'))).isEmpty();
  }

  private TerrainCache cache() {
    return new TerrainCache(folder, 10, Runnable::run);
  }

  private byte[] recall(String sha256) {
    byte[] into = new byte[BYTES.length];
    AtomicInteger count = new AtomicInteger(-1);
    cache().recall(sha256, into, count::set);
    return Arrays.copyOf(into, count.get());
  }

  private static String hash(char digit) {
    return String.valueOf(digit).repeat(64);
  }
}
