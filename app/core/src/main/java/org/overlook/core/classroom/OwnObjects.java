package org.overlook.core.classroom;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.overlook.core.world.ObjectPublisher;
import org.overlook.network.replica.Master;
import org.overlook.network.replica.MasterCatalogue;
import org.overlook.network.replica.ObjectQuota;
import org.overlook.network.replica.ObjectType;

/**
 * The replicated objects of which this station is master. Any thread may call it, even for every
 * frame.
 */
public final class OwnObjects implements ObjectPublisher {
  private final ObjectQuota objectQuota;
  private final Consumer<Consumer<MasterCatalogue>> network;
  private final Map<String, Original<?>> originals = new HashMap<>();

  /** Takes an executor that applies changes to the catalogue, in order, on the network's thread. */
  OwnObjects(ObjectQuota objectQuota, Consumer<Consumer<MasterCatalogue>> network) {
    this.objectQuota = objectQuota;
    this.network = network;
  }

  /**
   * Creates an object, or replaces its state. An unchanged state sends nothing if its time is
   * unchanged too, or if it is at rest.
   *
   * @param timeNanos the time that the state is for, on {@link System#nanoTime}'s clock
   * @throws IllegalArgumentException if the object is beyond this station's {@link ObjectQuota}
   */
  @Override
  public <S> void publish(String name, ObjectType<S> type, S state, long timeNanos) {
    publish(name, type, state, false, timeNanos);
  }

  /** Publishes a state. A jump tells replicas to cut to it, rather than blend. */
  synchronized <S> void publish(
      String name, ObjectType<S> type, S state, boolean jump, long timeNanos) {
    Original<S> original = original(name, type);
    if (!state.equals(original.state) || timeNanos != original.timeNanos) {
      objectQuota.checkStateBytes(type.encode(state).remaining());
      originals.put(name, original);
      original.state = state;
      original.timeNanos = timeNanos;
      network.accept(catalogue -> original.masterIn(catalogue).set(state, jump, timeNanos));
    }
  }

  /** Removes an object, and empties its replicas. Does nothing if the name is not in use. */
  @Override
  public synchronized void withdraw(String name) {
    if (originals.remove(name) != null) {
      network.accept(catalogue -> catalogue.withdraw(name));
    }
  }

  @SuppressWarnings("unchecked") // Types of the same name have the same class of state.
  private <S> Original<S> original(String name, ObjectType<S> type) {
    Original<?> known = originals.get(name);
    if (known != null && known.type.name().equals(type.name())) {
      return (Original<S>) known;
    }
    objectQuota.checkObject(name, type);
    objectQuota.checkCount(originals.size() + (known == null ? 1 : 0));
    return new Original<>(name, type);
  }

  /** What was last published under a name. Only the network's thread may use the master. */
  private static final class Original<S> {
    private final String name;
    private final ObjectType<S> type;
    private @Nullable S state;
    private long timeNanos;
    private @Nullable Master<S> master;

    Original(String name, ObjectType<S> type) {
      this.name = name;
      this.type = type;
    }

    Master<S> masterIn(MasterCatalogue catalogue) {
      if (master == null) {
        master = catalogue.add(name, type);
      }
      return master;
    }
  }
}
