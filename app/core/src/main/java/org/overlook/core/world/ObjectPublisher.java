package org.overlook.core.world;

import org.overlook.network.replica.ObjectType;

/**
 * Where a station puts the objects that it is master of. The same state and time again is no news.
 */
public interface ObjectPublisher {
  <S> void publish(String name, ObjectType<S> type, S state, long timeNanos);

  void withdraw(String name);
}
