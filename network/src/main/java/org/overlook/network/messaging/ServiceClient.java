package org.overlook.network.messaging;

import org.overlook.network.ledger.Ledger;
import org.overlook.network.wire.Message.Flash;
import org.overlook.network.wire.Message.Letter;

/** A member's half of a {@link Service}. The instructor runs one too, as member 0. */
public interface ServiceClient {
  /**
   * The host knows this station by this id, and none of what it said under an earlier one. A client
   * may be attached at any time, so this is where it asks its service for what it has missed.
   */
  void seated(int id, MessageChannel host, long nowNanos);

  /**
   * The host has restarted, or had given up the seat, and knows this station by the same id. It has
   * all that it acknowledged, and nothing else.
   */
  default void resumed(int id, MessageChannel host, long nowNanos) {
    seated(id, host, nowNanos);
  }

  /** Called first. What a client puts in the ledger is there when its member comes back. */
  default void recall(Ledger ledger) {}

  default void told(Letter letter, long nowNanos) {}

  default void flashed(Flash flash, long nowNanos) {}

  /** About 20 times a second. */
  default void tick(long nowNanos) {}
}
