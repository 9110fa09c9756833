package org.overlook.core.world.boulders;

import java.util.List;

/**
 * All the boulders at one tick. They strike each other, so they are one object with one master.
 *
 * @param boulders oldest first, which is the order that their collisions are worked in
 */
public record BoulderField(long tick, List<Boulder> boulders, boolean studentsMayDrop) {
  public static final int MOST_BOULDERS = 100;
  public static final long TICK_NANOS = 16_000_000;
  public static final BoulderField EMPTY = new BoulderField(0, List.of(), false);

  public BoulderField {
    boulders = List.copyOf(boulders);
  }

  boolean asleep() {
    return boulders.stream().allMatch(Boulder::asleep);
  }

  BoulderField at(long newTick, List<Boulder> newBoulders) {
    return new BoulderField(newTick, newBoulders, studentsMayDrop);
  }
}
