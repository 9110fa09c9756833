package org.overlook.core.world;

import org.overlook.network.replica.ObjectType;

/**
 * Publishes the objects that a station is master of. Publishing an unchanged state with the same
 * timestamp sends nothing.
 */
public interface ObjectPublisher {
  <S> void publish(String name, ObjectType<S> type, S state, long timeNanos);

  void withdraw(String name);
}
