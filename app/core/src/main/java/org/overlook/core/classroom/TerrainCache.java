package org.overlook.core.classroom;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.IntConsumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.overlook.network.session.BlobCache;

/**
 * The terrains of past classes, each in a file named by its hash. A short file is a download that
 * was cut off. When the disk fails, the terrain simply comes from the instructor.
 */
final class TerrainCache implements BlobCache {
  static final long MOST_BYTES = 1L << 30;

  private static final Logger LOG = Logger.getLogger(TerrainCache.class.getName());

  /**
   * A hash comes from another computer, and is checked so that it cannot name a file outside the
   * folder.
   */
  private static final Pattern SHA_256 = Pattern.compile("[0-9a-f]{64}");

  private final Path folder;
  private final long mostBytes;
  private final Executor disk;
  private boolean unwritable;

  /** The executor must run its tasks one at a time, in order. */
  TerrainCache(Path cacheFolder, long mostBytes, Executor disk) {
    this.folder = cacheFolder.resolve("classes-1");
    this.mostBytes = mostBytes;
    this.disk = disk;
  }

  @Override
  public void recall(String sha256, byte[] into, IntConsumer recalled) {
    disk.execute(() -> recalled.accept(SHA_256.matcher(sha256).matches() ? read(sha256, into) : 0));
  }

  @Override
  public void keep(String sha256, byte[] bytes, int from, int to) {
    if (SHA_256.matcher(sha256).matches()) {
      disk.execute(() -> write(sha256, bytes, from, to));
    }
  }

  private int read(String sha256, byte[] into) {
    File file = folder.resolve(sha256).toFile();
    try (InputStream in = Files.newInputStream(file.toPath())) {
      file.setLastModified(System.currentTimeMillis());
      return in.readNBytes(into, 0, into.length);
    } catch (IOException notKept) {
      return 0;
    }
  }

  /** Needs no lock: two programs that fetch one terrain write the same bytes in the same places. */
  private void write(String sha256, byte[] bytes, int from, int to) {
    if (unwritable) {
      return;
    }
    try {
      if (from == 0) {
        Files.createDirectories(folder);
        makeRoom(sha256, bytes.length);
      }
      try (RandomAccessFile file = new RandomAccessFile(folder.resolve(sha256).toFile(), "rw")) {
        file.seek(from);
        file.write(bytes, from, to - from);
      }
    } catch (IOException e) {
      unwritable = true;
      LOG.log(Level.INFO, "The class's terrain cannot be kept", e);
    }
  }

  /** Deletes the least recently used terrains until the new one fits. */
  private void makeRoom(String sha256, int size) throws IOException {
    long total = size;
    try (Stream<Path> files = Files.list(folder)) {
      List<File> newestFirst =
          files
              .map(Path::toFile)
              .filter(file -> !file.getName().equals(sha256))
              .sorted(Comparator.comparingLong(File::lastModified).reversed())
              .toList();
      for (File file : newestFirst) {
        total += file.length();
        if (total > mostBytes) {
          Files.deleteIfExists(file.toPath());
        }
      }
    }
  }
}
