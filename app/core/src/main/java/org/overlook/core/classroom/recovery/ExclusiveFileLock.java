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

/** A lock that keeps a file for one program. The system releases it if that program dies. */
final class ExclusiveFileLock {
  /**
   * The locks that this program holds. On Unix, closing any channel to a file frees all of the
   * program's locks on it, so no lock file is opened twice.
   */
  private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

  private final Path lock;
  private final FileChannel channel;

  private ExclusiveFileLock(Path lock, FileChannel channel) {
    this.lock = lock;
    this.channel = channel;
  }

  /** Locks a file. Empty if it is locked already. */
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

  /** Releases the lock, and deletes the lock file too if the locked file is gone. */
  void release(boolean gone) {
    IOUtils.closeQuietly(channel);
    if (gone) {
      FileUtils.deleteQuietly(lock.toFile());
    }
    HELD.remove(lock);
  }
}
