package org.overlook.web.land;

import java.util.Optional;

/**
 * Chooses which of a seat's orders are baked. A single change is, at once. An order that keeps
 * changing is rounded and takes steps as the budget allows, and is exact again when it rests.
 */
final class LookPacer {
  private static final long REST_NANOS = 400_000_000;

  /** A stop's layers, water and sun may arrive in separate frames, and that is not yet movement. */
  private static final int FREE_CHANGES = 3;

  private final BakeBudget budget;
  private final double waterStepMetres;
  private Optional<GroundOrder> lastWanted = Optional.empty();
  private Optional<GroundOrder> chosen = Optional.empty();
  private long changedNanos;
  private int changes;

  LookPacer(BakeBudget budget, double waterStepMetres) {
    this.budget = budget;
    this.waterStepMetres = waterStepMetres;
  }

  /** The order to bake. Call it for each frame. */
  GroundOrder choose(GroundOrder wanted, long nowNanos) {
    if (!lastWanted.equals(Optional.of(wanted))) {
      lastWanted = Optional.of(wanted);
      changedNanos = nowNanos;
      changes = Math.min(changes + 1, FREE_CHANGES + 1);
    } else if (nowNanos - changedNanos >= REST_NANOS) {
      changes = 0;
    }
    if (changes <= FREE_CHANGES) {
      chosen = lastWanted;
    } else {
      Optional<GroundOrder> step = Optional.of(wanted.rounded(waterStepMetres));
      if (!step.equals(chosen) && budget.allowsStep(nowNanos)) {
        chosen = step;
      }
    }
    return chosen.orElseThrow();
  }
}
