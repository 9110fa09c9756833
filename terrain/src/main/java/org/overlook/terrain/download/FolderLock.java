package org.overlook.terrain.download;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReentrantLock;
import org.apache.commons.io.IOUtils;

/** Lets one thread of one program at a time change the files of a folder. The lock is reentrant. */
public final class FolderLock {
  private static final Map<Path, ReentrantLock> THREADS = new ConcurrentHashMap<>();

  /** What is done under the lock. */
  public interface Work<T> {
    T run() throws IOException;
  }

  private FolderLock() {}

  /**
   * Runs work while holding a folder's lock. It creates the folder if need be, and waits for the
   * lock.
   */
  public static <T> T holding(Path folder, Work<T> work) throws IOException {
    Path real;
    try {
      real = (Files.isDirectory(folder) ? folder : Files.createDirectories(folder)).toRealPath();
    } catch (IOException e) {
      throw unwritable(folder, e);
    }
    // The operating system's lock belongs to the whole process, so threads first take turns on a
    // lock of their own.
    ReentrantLock turn = THREADS.computeIfAbsent(real, path -> new ReentrantLock());
    turn.lock();
    try {
      if (turn.getHoldCount() > 1) {
        return work.run();
      }
      FileChannel locked = lock(real);
      try (locked) {
        return work.run();
      }
    } finally {
      turn.unlock();
    }
  }

  private static FileChannel lock(Path folder) throws IOException {
    FileChannel channel = null;
    try {
      channel =
          FileChannel.open(
              folder.resolve(".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
      channel.lock();
      return channel;
    } catch (IOException e) {
      IOUtils.closeQuietly(channel);
      throw unwritable(folder, e);
    }
  }

  private static IOException unwritable(Path folder, IOException cause) {
    return new IOException(
        "Cannot save to " + folder + ". The disk may be full or read-only.", cause);
  }
}
