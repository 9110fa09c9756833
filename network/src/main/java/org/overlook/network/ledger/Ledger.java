package org.overlook.network.ledger;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import org.overlook.network.wire.Cbor;
import org.overlook.network.wire.Connection;
import org.overlook.network.wire.Message;
import org.overlook.network.wire.Message.Flash;

/**
 * A key-value store that survives a crash. The changes of one turn (one event handled on the
 * network thread) are saved atomically, and that turn's outgoing messages are held until then, so
 * no station is told something that a restart would forget. Keys and the names of records'
 * components are stored, so they must never change.
 */
public final class Ledger {
  private static final byte[] GONE = {};

  private record Held(long saves, LongConsumer action) {}

  private final Map<String, byte[]> entries;
  private final List<LongConsumer> thisTurn = new ArrayList<>();
  private final Queue<Held> held = new ArrayDeque<>();
  private Map<String, byte[]> changes = new LinkedHashMap<>();
  private @Nullable LedgerStore ledgerStore;
  private long saves;
  private boolean shredding;

  /** An empty ledger, in memory alone until it is {@linkplain #keepIn kept}. */
  public Ledger() {
    entries = new LinkedHashMap<>();
  }

  /** Resumes from the entries that a store has saved. */
  public Ledger(Map<String, byte[]> saved, LedgerStore ledgerStore) {
    this.entries = new LinkedHashMap<>(saved);
    this.ledgerStore = ledgerStore;
    this.saves = ledgerStore.finished();
  }

  /** Saves everything so far, and all that follows, in an empty store. */
  public void keepIn(LedgerStore empty) {
    ledgerStore = empty;
    changes = new LinkedHashMap<>(entries);
  }

  public void put(String key, Record content) {
    putBytes(key, Cbor.write(content));
  }

  /** The array is shared, and must not change. An empty one takes the key away. */
  public void putBytes(String key, byte[] bytes) {
    byte[] old = bytes.length == 0 ? entries.remove(key) : entries.put(key, bytes);
    if (ledgerStore != null && !Arrays.equals(bytes, old == null ? GONE : old)) {
      changes.put(key, bytes);
    }
  }

  public void remove(String key) {
    putBytes(key, GONE);
  }

  /**
   * Removes a key, and has the store wipe its old value. That is slow, so it is for rare secrets.
   */
  public void shred(String key) {
    remove(key);
    shredding = true;
  }

  public <T extends Record> Optional<T> get(String key, Class<T> type) {
    return bytes(key).map(bytes -> read(bytes, type));
  }

  public Optional<byte[]> bytes(String key) {
    return Optional.ofNullable(entries.get(key));
  }

  /** The records whose keys start with a prefix, in the order in which they were first put. */
  public <T extends Record> List<T> all(String prefix, Class<T> type) {
    return under(prefix).values().stream().map(bytes -> read(bytes, type)).toList();
  }

  /** The entries whose keys start with a prefix, by the rest of their keys. */
  public Map<String, byte[]> under(String prefix) {
    Map<String, byte[]> some = new LinkedHashMap<>();
    entries.forEach(
        (key, bytes) -> {
          if (key.startsWith(prefix)) {
            some.put(key.substring(prefix.length()), bytes);
          }
        });
    return some;
  }

  /**
   * Runs an action, with the time, once this turn's changes and all earlier ones are saved. Actions
   * run in the order given.
   */
  public void whenSaved(LongConsumer action) {
    thisTurn.add(action);
  }

  /** Wraps a connection so that all it sends, except flashes, waits as in {@link #whenSaved}. */
  public Connection guard(Connection connection) {
    return new Connection() {
      @Override
      public void send(Message message) {
        if (ledgerStore == null || message instanceof Flash) {
          connection.send(message);
        } else {
          whenSaved(nowNanos -> connection.send(message));
        }
      }

      @Override
      public boolean broadcast(Message message) {
        return connection.broadcast(message);
      }

      @Override
      public void close() {
        connection.close();
      }
    };
  }

  /**
   * Ends a turn: starts saving its changes, and runs the actions whose changes are saved. Call it
   * also when the store has finished a save.
   */
  public void endTurn(long nowNanos) {
    while (true) {
      if (ledgerStore != null && !changes.isEmpty()) {
        ledgerStore.save(changes);
        changes = new LinkedHashMap<>();
        saves++;
        if (shredding) {
          ledgerStore.compact();
          shredding = false;
        }
      }
      thisTurn.forEach(action -> held.add(new Held(saves, action)));
      thisTurn.clear();
      if (held.isEmpty()
          || (ledgerStore != null && held.element().saves() > ledgerStore.finished())) {
        return;
      }
      held.remove().action().accept(nowNanos);
    }
  }

  private static <T> T read(byte[] bytes, Class<T> type) {
    try {
      return Cbor.read(ByteBuffer.wrap(bytes), type);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
