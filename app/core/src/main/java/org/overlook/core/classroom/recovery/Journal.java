package org.overlook.core.classroom.recovery;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.overlook.network.ledger.LedgerStore;
import org.overlook.terrain.files.AtomicFile;
import org.overlook.terrain.files.LockFile;

/**
 * A {@link LedgerStore} in a file, written by a thread of its own. While writes fail, saves count
 * as finished so that the class goes on; {@link #error} reports the failure, and the writes are
 * retried.
 */
public final class Journal implements LedgerStore, AutoCloseable {
  static final String EXTENSION = ".journal";

  private static final Logger LOG = Logger.getLogger(Journal.class.getName());
  private static final long RETRY_MILLIS = 2000;
  private static final long DISK_TIMEOUT_SECONDS = 5;
  private static final long SLACK_BYTES = 1 << 16;
  private static final Duration KEPT = Duration.ofDays(30);

  private final Path file;
  private final Map<String, byte[]> recovered;
  private final Executor disk =
      new ThreadPoolExecutor(0, 1, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>());
  private final Queue<Map<String, byte[]>> saves = new ConcurrentLinkedQueue<>();
  private final AtomicLong asked = new AtomicLong();
  private final AtomicBoolean told = new AtomicBoolean();
  private volatile long written;
  private volatile boolean failing;
  private volatile Runnable onFinished = () -> {};

  // Only the disk thread uses the fields below.
  private final Map<String, byte[]> entries;
  private final Map<String, byte[]> unwritten = new LinkedHashMap<>();
  private Optional<LockFile> lock;
  private long taken;
  private long length;
  private long compactLength;
  private boolean compactionDue;
  private boolean closed;

  private Journal(Path file, Optional<LockFile> lock, JournalFile.Contents contents) {
    this.file = file;
    this.lock = lock;
    this.recovered = contents.entries();
    this.entries = new LinkedHashMap<>(recovered);
    this.length = contents.length();
    this.compactLength = recovered.values().stream().mapToLong(bytes -> bytes.length).sum();
  }

  /**
   * Locks a journal, and reads it if it exists. Empty if it is locked already. A folder that cannot
   * be written to is reported later, by {@link #error}.
   */
  public static Optional<Journal> open(Path file) throws IOException {
    Optional<LockFile> lock = Optional.empty();
    try {
      lock = lockOf(file);
      if (lock.isEmpty()) {
        return Optional.empty();
      }
    } catch (IOException unwritable) {
      LOG.log(Level.WARNING, "Cannot claim " + file, unwritable);
    }
    try {
      return Optional.of(
          new Journal(
              file,
              lock,
              Files.exists(file) ? JournalFile.read(file) : new JournalFile.Contents(Map.of(), 0)));
    } catch (IOException unreadable) {
      lock.ifPresent(LockFile::close);
      throw unreadable;
    }
  }

  /**
   * The journals in a folder, the newest first. Those that nobody has written to for a month are
   * deleted.
   */
  static List<Path> allIn(Path folder) {
    File[] files = folder.toFile().listFiles((in, name) -> name.endsWith(EXTENSION));
    Map<Path, Instant> times = new HashMap<>();
    for (File each : files == null ? new File[0] : files) {
      times.put(each.toPath(), savedAt(each.toPath()));
    }
    Instant oldest = Instant.now().minus(KEPT);
    times.entrySet().removeIf(it -> it.getValue().isBefore(oldest) && discard(it.getKey()));
    return times.entrySet().stream()
        .sorted(Map.Entry.<Path, Instant>comparingByValue().reversed())
        .map(Map.Entry::getKey)
        .toList();
  }

  static Instant savedAt(Path file) {
    return Instant.ofEpochMilli(file.toFile().lastModified());
  }

  /** Deletes a journal unless it is in use, and says whether it has gone. */
  static boolean discard(Path file) {
    try {
      Optional<LockFile> lock = lockOf(file);
      if (lock.isPresent()) {
        try {
          AtomicFile.delete(file);
        } finally {
          lock.get().delete();
        }
      }
      return lock.isPresent();
    } catch (IOException undeletable) {
      LOG.log(Level.WARNING, "Cannot delete " + file, undeletable);
      return false;
    }
  }

  /** What the file held when it was opened. */
  public Map<String, byte[]> recovered() {
    return recovered;
  }

  /** Sets a task to run, on the disk thread, whenever {@link #finished} may have risen. */
  public void onFinished(Runnable task) {
    onFinished = task;
  }

  @Override
  public void save(Map<String, byte[]> changes) {
    saves.add(changes);
    asked.incrementAndGet();
    disk.execute(() -> write(false));
  }

  @Override
  public void compact() {
    disk.execute(
        () -> {
          compactionDue = true;
          write(false);
        });
  }

  @Override
  public long finished() {
    return failing ? asked.get() : written;
  }

  /** Why the newest changes are not on disk, for as long as they are not. */
  public Optional<String> error() {
    return failing
        ? Optional.of("Cannot save to " + file.getParent() + ". The disk may be full or read-only.")
        : Optional.empty();
  }

  /**
   * A message when saving starts to fail, which ends with the given meaning, and another when it
   * works again. Each is returned once.
   */
  Optional<String> takeNotice(String meaning) {
    Optional<String> error = error();
    return told.getAndSet(error.isPresent()) == error.isPresent()
        ? Optional.empty()
        : error
            .map(why -> why + " " + meaning)
            .or(() -> Optional.of("Saving works again, and nothing was lost."));
  }

  /** Waits until every save so far is written or has failed, but no more than a few seconds. */
  public void flush() {
    await(() -> {});
  }

  /** Writes what is left and releases the lock. The file stays, to be opened again. */
  @Override
  public void close() {
    await(
        () -> {
          write(true);
          release();
        });
  }

  /** Closes the journal, and deletes its file. */
  public void erase() {
    await(
        () -> {
          if (!closed) {
            release();
            discard(file);
          }
        });
  }

  private static Optional<LockFile> lockOf(Path file) throws IOException {
    return LockFile.tryLock(file.resolveSibling(file.getFileName() + ".lock"));
  }

  private void release() {
    closed = true;
    lock.ifPresent(Files.exists(file) ? LockFile::close : LockFile::delete);
    lock = Optional.empty();
  }

  private void await(Runnable task) {
    CompletableFuture.runAsync(task, disk)
        .completeOnTimeout(null, DISK_TIMEOUT_SECONDS, TimeUnit.SECONDS)
        .join();
  }

  /** Writes the saves that have queued up behind a slow disk as one batch. */
  private void write(boolean retrying) {
    for (Map<String, byte[]> next = saves.poll(); next != null; next = saves.poll()) {
      JournalFile.apply(next, entries);
      unwritten.putAll(next);
      taken++;
    }
    if (failing && !retrying) {
      return;
    }
    try {
      if (!closed && (compactionDue || !unwritten.isEmpty())) {
        writeOut();
      }
      unwritten.clear();
      written = taken;
      failing = false;
    } catch (IOException refused) {
      LOG.log(failing ? Level.FINE : Level.WARNING, "Cannot save " + file, refused);
      failing = true;
      CompletableFuture.delayedExecutor(RETRY_MILLIS, TimeUnit.MILLISECONDS, disk)
          .execute(() -> write(true));
    }
    onFinished.run();
  }

  private void writeOut() throws IOException {
    if (lock.isEmpty()) {
      lock = Optional.of(lockOf(file).orElseThrow(() -> new IOException("It is in use")));
    }
    // A disk that is nearly full may have room for a batch, and none for a second copy.
    boolean bloated = !failing && (compactionDue || length > 2 * compactLength + SLACK_BYTES);
    if (length == 0 || bloated || file.toFile().length() < length) {
      Files.createDirectories(file.getParent());
      length = JournalFile.replace(file, entries);
      compactLength = length;
      compactionDue = false;
    } else {
      length = JournalFile.append(file, length, unwritten);
    }
  }
}
