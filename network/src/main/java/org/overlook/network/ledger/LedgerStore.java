package org.overlook.network.ledger;

import java.util.Map;

/** Saves a {@link Ledger}'s changes. No method may block. */
public interface LedgerStore {
  /** Saves a batch of changes atomically, after earlier batches. An empty array removes its key. */
  void save(Map<String, byte[]> changes);

  /** Leaves no trace of what the saves so far have replaced or taken away. */
  default void compact() {}

  /** How many calls of {@link #save} are finished with: on disk, or else reported as failed. */
  long finished();
}
