package org.overlook.network.replica;

import java.nio.ByteBuffer;
import java.util.Optional;

/** A kind of replicated object, whose states are immutable values of type {@code S}. */
public interface ObjectType<S> {
  /** Identifies the layout of the bytes on the wire, so it must never change. */
  String name();

  ByteBuffer encode(S state);

  /** The state, or nothing if the bytes hold none that is safe to use. */
  Optional<S> decode(ByteBuffer payload);

  /** Whether the state stays as it is until someone touches it. */
  boolean atRest(S state);

  /** Whether a student may be master of such an object. The instructor always may. */
  default boolean studentsMayMaster() {
    return false;
  }
}
