package org.overlook.network.replica;

import java.util.Optional;
import org.overlook.network.wire.Message.State;

/** Gives a {@link Publisher} the newest state of each object, by the object's number. */
public interface StateSource {
  Optional<State> newest(int object);
}
