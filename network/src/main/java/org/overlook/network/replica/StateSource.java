package org.overlook.network.replica;

import java.util.Optional;
import org.overlook.network.wire.Message.State;

/** Where a publisher finds states: one slot for each object, by its number. */
public interface StateSource {
  Optional<State> newest(int object);
}
