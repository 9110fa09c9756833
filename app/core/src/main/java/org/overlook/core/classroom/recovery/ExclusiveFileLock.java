package org.overlook.core.classroom.recovery;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;

/** The sole use of a file, among all programs. The system gives it up when a program dies. */
final class ExclusiveFileLock {
  /**
   * On Unix, closing any channel to a file frees all of the program's locks on it: so none is
   * opened twice.
   */
  private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

  private final Path lock;
  private final FileChannel channel;

  private ExclusiveFileLock(Path lock, FileChannel channel) {
    this.lock = lock;
    this.channel = channel;
  }

  /** Nothing, if the file is in use. */
  static Optional<ExclusiveFileLock> on(Path file) throws IOException {
    Path lock =
        Files.createDirectories(file.getParent())
            .toRealPath()
            .resolve(file.getFileName() + ".lock");
    if (!HELD.add(lock)) {
      return Optional.empty();
    }
    FileChannel channel = null;
    boolean won = false;
    try {
      channel = FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
      won = channel.tryLock() != null;
      return won ? Optional.of(new ExclusiveFileLock(lock, channel)) : Optional.empty();
    } finally {
      if (!won) {
        IOUtils.closeQuietly(channel);
        HELD.remove(lock);
      }
    }
  }

  /** Gives the file up, and leaves no trace if it is gone. */
  void release(boolean gone) {
    IOUtils.closeQuietly(channel);
    if (gone) {
      FileUtils.deleteQuietly(lock.toFile());
    }
    HELD.remove(lock);
  }
}
