package org.overlook.core.world.boulders;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.overlook.network.replica.Replica.Snapshot;

/**
 * Runs a field forward from its master's checkpoints. The master and every replica have one, and
 * they agree at each tick to the bit, whenever they started and whatever their frame rates.
 */
public final class BoulderSimulation {
  /**
   * Every boulder sleeps five minutes after a checkpoint, which limits how much a late station must
   * simulate.
   */
  static final long LONGEST_RUN_TICKS = 18_750;

  /** A late station catches up over several frames, so that no frame is delayed. */
  private static final int TICKS_PER_FRAME = 100;

  private final BoulderPhysics physics;
  private final Deque<BoulderField> scheduled = new ArrayDeque<>();
  private BoulderField heard = BoulderField.EMPTY;
  private BoulderField present = BoulderField.EMPTY;
  private long checkpointTick;

  public BoulderSimulation(BoulderPhysics physics) {
    this.physics = physics;
  }

  static long tickAt(Snapshot<BoulderField> checkpoint, long nanos) {
    return checkpoint.state().tick()
        + Math.floorDiv(nanos - checkpoint.timeNanos(), BoulderField.TICK_NANOS);
  }

  /** The boulders to draw for a frame; none while this station is still catching up. */
  public List<Boulder> at(Snapshot<BoulderField> newest, long frameNanos) {
    long tick = tickAt(newest, frameNanos);
    if (!newest.state().equals(heard)) {
      heard = newest.state();
      scheduled.addLast(heard);
    }
    while (!scheduled.isEmpty() && scheduled.getFirst().tick() <= tick) {
      present = scheduled.removeFirst();
      checkpointTick = present.tick();
    }
    present = advanced(present, checkpointTick, tick, TICKS_PER_FRAME);
    if (tick - present.tick() > TICKS_PER_FRAME) {
      return List.of();
    }
    double pastTick = Math.floorMod(frameNanos - newest.timeNanos(), BoulderField.TICK_NANOS) / 1e9;
    return present.boulders().stream()
        .map(
            each ->
                each.asleep()
                    ? each
                    : each.moving(
                        each.position().plus(each.velocity().times(pastTick)), each.velocity()))
        .toList();
  }

  /** The field at the latest frame's tick. */
  public BoulderField present() {
    return present;
  }

  /** What the newest checkpoint will have become by a tick. */
  BoulderField predict(BoulderField checkpoint, long tick) {
    boolean running = checkpoint.equals(heard) && scheduled.isEmpty();
    return advanced(running ? present : checkpoint, checkpoint.tick(), tick, Long.MAX_VALUE);
  }

  private BoulderField advanced(BoulderField field, long sinceTick, long toTick, long mostSteps) {
    for (long step = 0; step < mostSteps && field.tick() < toTick; step++) {
      if (field.asleep() || field.tick() - sinceTick >= LONGEST_RUN_TICKS) {
        return field.at(toTick, field.boulders().stream().map(Boulder::sleeping).toList());
      }
      field = physics.step(field);
    }
    return field;
  }
}
