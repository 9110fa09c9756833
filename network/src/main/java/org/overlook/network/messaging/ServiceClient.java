package org.overlook.network.messaging;

import org.overlook.network.ledger.Ledger;
import org.overlook.network.wire.Message.Flash;
import org.overlook.network.wire.Message.Letter;

/** A member's side of a {@link Service}. The instructor runs one too, as member 0. */
public interface ServiceClient {
  /**
   * Called when the host gives this station an id. The host remembers nothing sent under an earlier
   * id, and a client may be attached at any time, so ask the service here for what was missed.
   */
  void seated(int id, MessageChannel host, long nowNanos);

  /**
   * Called when the host restores this station's seat under the same id, after a restart or a long
   * absence. The host has everything that it acknowledged, and nothing else.
   */
  default void resumed(int id, MessageChannel host, long nowNanos) {
    seated(id, host, nowNanos);
  }

  /** Called first. What a client puts in the ledger is there when its member comes back. */
  default void recall(Ledger ledger) {}

  default void told(Letter letter, long nowNanos) {}

  default void flashed(Flash flash, long nowNanos) {}

  /** Called about 20 times a second. */
  default void tick(long nowNanos) {}
}
