package org.overlook.network.ledger;

import java.util.Map;

/** Where a {@link Ledger}'s changes are made safe. No method may block. */
public interface LedgerStore {
  /** Saves all of some changes or none, after those given before. No bytes take a key away. */
  void save(Map<String, byte[]> changes);

  /** Leaves no trace of what the saves so far have replaced or taken away. */
  default void compact() {}

  /** How many calls of {@link #save} are finished with: on disk, or else reported as failed. */
  long finished();
}
