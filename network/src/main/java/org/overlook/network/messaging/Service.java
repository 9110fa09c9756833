package org.overlook.network.messaging;

import org.overlook.network.ledger.Ledger;
import org.overlook.network.wire.Message.Flash;
import org.overlook.network.wire.Message.Letter;

/**
 * The host's side of a feature of a class, such as chat. It receives every member's letters and
 * flashes, ignores the topics of other services, and decides what each member may do.
 */
public interface Service {
  /**
   * Called first, with the ledger from which to restore state. What the service puts there survives
   * a crash, and no letter leaves before the changes made with it are saved.
   */
  default void recall(Ledger ledger) {}

  /**
   * Called once for each seat, however often its member reconnects. A member who has left may join
   * again.
   */
  default void joined(Member member, long nowNanos) {}

  /** The member has given up their seat, or lost it. */
  default void left(Member member, long nowNanos) {}

  default void told(Member sender, Letter letter, long nowNanos) {}

  default void flashed(Member sender, Flash flash, long nowNanos) {}

  /** Called about 20 times a second. */
  default void tick(long nowNanos) {}
}
