package org.overlook.terrain.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LockFileTest {
  @TempDir private Path folder;

  @Test
  void aHeldLockIsRefusedUntilItIsReleased() throws IOException {
    Path file = folder.resolve("new folder/a.lock");
    LockFile first = LockFile.tryLock(file).orElseThrow();
    assertThat(LockFile.tryLock(file)).isEmpty();

    first.close();
    LockFile second = LockFile.tryLock(file).orElseThrow();
    first.close();

    assertThat(LockFile.tryLock(file)).as("Closing the first again frees nothing").isEmpty();
    second.delete();
    assertThat(file).doesNotExist();
  }

  @Test
  void threadsTakeTurnsAtAFolderAndMayNest() throws Exception {
    Path count = Files.writeString(folder.resolve("count"), "");
    Callable<Path> add =
        () ->
            LockFile.holdingFolder(
                folder,
                () -> {
                  String seen = LockFile.holdingFolder(folder, () -> Files.readString(count));
                  return Files.writeString(count, seen + "x");
                });
    ExecutorService threads = Executors.newFixedThreadPool(4);

    for (Future<Path> done : threads.invokeAll(Collections.nCopies(100, add))) {
      done.get();
    }
    threads.shutdown();

    assertThat(Files.readString(count)).hasSize(100);
  }
}
