package org.overlook.network.replica;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.overlook.network.wire.Message.Listing;
import org.overlook.network.wire.Message.State;

/** The objects of which a station is master. */
public final class MasterCatalogue implements StateSource {
  private final int incarnation;
  private final Map<Integer, Master<?>> masters = new LinkedHashMap<>();
  private Listing listing = new Listing(List.of());
  private UnaryOperator<State> signer = UnaryOperator.identity();
  private int numbered;
  private boolean relisted;

  /**
   * {@code incarnation} tells this run of the station from others, whose sequence numbers are
   * unrelated.
   */
  public MasterCatalogue(int incarnation) {
    this.incarnation = incarnation;
  }

  /** Has each state signed, once, as it is released. */
  public void signWith(UnaryOperator<State> newSigner) {
    signer = newSigner;
  }

  /** Makes a new object, with a number of its own, in place of any that has the name. */
  public <S> Master<S> add(String name, ObjectType<S> type) {
    withdraw(name);
    Master<S> master =
        new Master<>(incarnation, numbered++, name, type, state -> signer.apply(state));
    masters.put(master.offer().object(), master);
    relist();
    return master;
  }

  public void withdraw(String name) {
    if (masters.values().removeIf(master -> master.offer().name().equals(name))) {
      relist();
    }
  }

  /** Releases the states that are due, and says whether a state or the listing has changed. */
  public boolean release(long nowNanos) {
    boolean any = relisted;
    relisted = false;
    for (Master<?> master : masters.values()) {
      any |= master.release(nowNanos);
    }
    return any;
  }

  public Listing listing() {
    return listing;
  }

  @Override
  public Optional<State> newest(int object) {
    return Optional.ofNullable(masters.get(object)).flatMap(Master::released);
  }

  private void relist() {
    listing = new Listing(masters.values().stream().map(Master::offer).toList());
    relisted = true;
  }
}
