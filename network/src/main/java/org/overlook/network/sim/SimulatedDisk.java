package org.overlook.network.sim;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.random.RandomGenerator;
import org.overlook.network.ledger.Ledger;
import org.overlook.network.ledger.LedgerStore;

/**
 * A simulated ledger store. Each save takes time, and a crash loses those that are not finished.
 */
public final class SimulatedDisk implements LedgerStore {
  private final Simulation simulation;
  private final RandomGenerator random;
  private final long slowestNanos;
  private final Map<String, byte[]> contents = new LinkedHashMap<>();
  private long freeNanos;
  private long finished;
  private int crashes;

  public SimulatedDisk(Simulation simulation, Duration slowest) {
    this.simulation = simulation;
    this.random = simulation.random();
    this.slowestNanos = slowest.toNanos();
  }

  /** The ledger that a program would find if it started now. */
  public Ledger recover() {
    return new Ledger(contents, this);
  }

  /** Forgets the saves that are under way. */
  public void crash() {
    crashes++;
  }

  @Override
  public void save(Map<String, byte[]> changes) {
    int life = crashes;
    freeNanos = Math.max(freeNanos, simulation.nowNanos() + random.nextLong(slowestNanos));
    simulation.at(
        freeNanos,
        () -> {
          if (life == crashes) {
            contents.putAll(changes);
            contents.values().removeIf(bytes -> bytes.length == 0);
            finished++;
          }
        });
  }

  @Override
  public long finished() {
    return finished;
  }
}
