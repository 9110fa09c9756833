package org.overlook.terrain.files;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;

/**
 * An exclusive lock among all programs and their threads, held on a file that exists only to be
 * locked. The system releases it when its program dies.
 */
public final class LockFile implements AutoCloseable {
  /**
   * The locks that this program holds, and the threads that took them. On Unix, closing any channel
   * to a file releases all of a program's locks on it, so a held lock's file must not be opened
   * again.
   */
  private static final Map<Path, Thread> HELD = new HashMap<>();

  /** What is done under a lock. */
  public interface Work<T> {
    T run() throws IOException;
  }

  private final Path file;
  private final FileChannel channel;
  private final AtomicBoolean closed = new AtomicBoolean();

  private LockFile(Path file, FileChannel channel) {
    this.file = file;
    this.channel = channel;
  }

  /** Takes a lock without waiting, and makes its folder if need be. Empty if it is held already. */
  public static Optional<LockFile> tryLock(Path file) throws IOException {
    Path real = realFolder(file.toAbsolutePath().resolveSibling("")).resolve(file.getFileName());
    synchronized (HELD) {
      if (HELD.putIfAbsent(real, Thread.currentThread()) != null) {
        return Optional.empty();
      }
    }
    return lock(real, false);
  }

  /** Waits for a folder's lock, and holds it during some work. A thread may nest calls. */
  public static <T> T holdingFolder(Path folder, Work<T> work) throws IOException {
    Optional<LockFile> taken;
    try {
      Path real = realFolder(folder).resolve(".lock");
      taken = awaitTurn(real) ? lock(real, true) : Optional.empty();
    } catch (IOException e) {
      throw new IOException("Cannot save to " + folder + ". The disk may be full or read-only.", e);
    }
    try {
      return work.run();
    } finally {
      taken.ifPresent(LockFile::close);
    }
  }

  @Override
  public void close() {
    release(false);
  }

  /** Releases the lock and deletes its file, for when the thing that it guarded has gone. */
  public void delete() {
    release(true);
  }

  private void release(boolean delete) {
    if (!closed.getAndSet(true)) {
      IOUtils.closeQuietly(channel);
      if (delete) {
        FileUtils.deleteQuietly(file.toFile());
      }
      forget(file);
    }
  }

  private static Path realFolder(Path folder) throws IOException {
    return (Files.isDirectory(folder) ? folder : Files.createDirectories(folder)).toRealPath();
  }

  /** Waits for this program's other threads. False if this thread holds the lock already. */
  private static boolean awaitTurn(Path file) throws InterruptedIOException {
    synchronized (HELD) {
      if (Thread.currentThread().equals(HELD.get(file))) {
        return false;
      }
      try {
        while (HELD.putIfAbsent(file, Thread.currentThread()) != null) {
          HELD.wait();
        }
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new InterruptedIOException();
      }
      return true;
    }
  }

  /** Asks the system for a lock that this thread has entered in {@link #HELD}. */
  private static Optional<LockFile> lock(Path file, boolean wait) throws IOException {
    FileChannel channel = null;
    boolean won = false;
    try {
      channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
      won = (wait ? channel.lock() : channel.tryLock()) != null;
      return won ? Optional.of(new LockFile(file, channel)) : Optional.empty();
    } finally {
      if (!won) {
        IOUtils.closeQuietly(channel);
        forget(file);
      }
    }
  }

  private static void forget(Path file) {
    synchronized (HELD) {
      HELD.remove(file);
      HELD.notifyAll();
    }
  }
}
