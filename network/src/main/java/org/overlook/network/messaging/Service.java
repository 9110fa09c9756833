package org.overlook.network.messaging;

import org.overlook.network.ledger.Ledger;
import org.overlook.network.wire.Message.Flash;
import org.overlook.network.wire.Message.Letter;

/**
 * The host's half of something that a class does, such as chat. It hears all that every member
 * sends, passes over what is not its own, and decides what each may do.
 */
public interface Service {
  /**
   * Called first. What the service puts in the ledger is there again after a crash, and no letter
   * leaves before the changes of its turn are safe.
   */
  default void recall(Ledger ledger) {}

  /** Once for each seat, however often its member reconnects. One who has left may join again. */
  default void joined(Member member, long nowNanos) {}

  /** The member has given up their seat, or lost it. */
  default void left(Member member, long nowNanos) {}

  default void told(Member sender, Letter letter, long nowNanos) {}

  default void flashed(Member sender, Flash flash, long nowNanos) {}

  /** About 20 times a second. */
  default void tick(long nowNanos) {}
}
