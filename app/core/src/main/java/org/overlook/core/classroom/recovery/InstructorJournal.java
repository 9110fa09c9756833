package org.overlook.core.classroom.recovery;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.overlook.core.storage.Home;
import org.overlook.network.ledger.Ledger;
import org.overlook.network.trust.ClassKey;

/** All that the host must save in order to resume a class. Any thread may call it. */
public final class InstructorJournal {
  private static final String TERRAIN = "terrain";
  private static final String NOTES = "note/";

  private final Ledger ledger;
  private final Map<String, byte[]> notes;
  private final boolean resumed;
  private volatile Optional<Journal> journal;
  private volatile Consumer<Runnable> network = Runnable::run;

  /** A journal for a new class, which is only in memory until {@link #keepIn}. */
  public InstructorJournal() {
    ledger = new Ledger();
    notes = new ConcurrentHashMap<>();
    resumed = false;
    journal = Optional.empty();
  }

  InstructorJournal(Journal saved) {
    ledger = new Ledger(saved.recovered(), saved);
    notes = new ConcurrentHashMap<>(ledger.under(NOTES));
    resumed = true;
    journal = Optional.of(saved);
  }

  /** Once the class has {@linkplain #begin begun}, only the network's thread may use it. */
  public Ledger ledger() {
    return ledger;
  }

  public boolean isResumed() {
    return resumed;
  }

  /** The settings of a resumed class. Call it before {@link #begin}. */
  public SavedClassSettings savedClassSettings() {
    return ledger.get(SavedClassSettings.KEY, SavedClassSettings.class).orElseThrow();
  }

  /** The terrain pack of a resumed class. Call it before {@link #begin}. */
  public byte[] terrain() {
    return ledger.bytes(TERRAIN).orElseThrow();
  }

  /** Records a class that has opened. Takes an executor that runs tasks on the network's thread. */
  public void begin(
      SavedClassSettings savedClassSettings,
      ClassKey key,
      byte[] terrain,
      Consumer<Runnable> turns) {
    network = turns;
    journal.ifPresent(this::wakeFor);
    turns.accept(
        () -> {
          ledger.put(
              SavedClassSettings.KEY,
              resumed
                  ? savedClassSettings.titled(savedClassSettings().title())
                  : savedClassSettings);
          ledger.putBytes(TERRAIN, terrain);
          key.putIn(ledger);
        });
  }

  /**
   * Starts to save a new class, so that it survives a crash. Returns once it is on disk, or saving
   * has failed, which {@link #takeNotice} then reports.
   */
  public void keepIn(Home home) throws IOException {
    Journal fresh =
        Journal.open(SavedClass.folder(home).resolve(UUID.randomUUID() + Journal.EXTENSION))
            .orElseThrow();
    journal = Optional.of(fresh);
    wakeFor(fresh);
    CompletableFuture<Void> handed = new CompletableFuture<>();
    network.accept(() -> ledger.keepIn(fresh));
    network.accept(() -> handed.complete(null));
    handed.join();
    fresh.flush();
  }

  public void setTitle(String title) {
    network.accept(() -> ledger.put(SavedClassSettings.KEY, savedClassSettings().titled(title)));
  }

  /** Saves a named value for use after a resume. Names are stored, so they never change. */
  public void note(String name, byte[] bytes) {
    if (!Arrays.equals(bytes, notes.put(name, bytes))) {
      network.accept(() -> ledger.putBytes(NOTES + name, bytes));
    }
  }

  public void note(String name, String text) {
    note(name, text.getBytes(UTF_8));
  }

  public Optional<byte[]> bytes(String name) {
    return Optional.ofNullable(notes.get(name)).filter(bytes -> bytes.length > 0);
  }

  public Optional<String> text(String name) {
    return bytes(name).map(bytes -> new String(bytes, UTF_8));
  }

  /** The notes whose names start with a prefix, keyed by their names without it. */
  public SortedMap<String, byte[]> under(String prefix) {
    SortedMap<String, byte[]> some = new TreeMap<>();
    notes.forEach(
        (name, bytes) -> {
          if (name.startsWith(prefix) && bytes.length > 0) {
            some.put(name.substring(prefix.length()), bytes);
          }
        });
    return some;
  }

  /** Puts some notes in place of all those whose names start with a prefix. */
  public void replace(String prefix, Map<String, byte[]> fresh) {
    under(prefix).keySet().stream()
        .filter(name -> !fresh.containsKey(name))
        .forEach(name -> note(prefix + name, ""));
    fresh.forEach((name, bytes) -> note(prefix + name, bytes));
  }

  /** Whether saving the class is failing. */
  public boolean isFailing() {
    return journal.flatMap(Journal::error).isPresent();
  }

  /** What to tell the instructor, if saving has stopped or started again since the last call. */
  public Optional<String> takeNotice() {
    return journal.flatMap(
        it ->
            it.takeNotice(
                "The class goes on, but a crash now would lose what has happened since the last save."));
  }

  /** Leaves the class on disk, to be resumed. */
  public void close() {
    journal.ifPresent(Journal::close);
  }

  /** Deletes the class and its key. */
  public void erase() {
    journal.ifPresent(Journal::erase);
  }

  private void wakeFor(Journal store) {
    store.onFinished(() -> network.accept(() -> {}));
  }
}
