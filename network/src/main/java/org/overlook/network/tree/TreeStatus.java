package org.overlook.network.tree;

/**
 * A station's figures as part of a tree, across reconnections. Without a tree they never change.
 */
public final class TreeStatus {
  private int depth = 1;
  private int greatestDepth = 1;
  private long statesRelayed;
  private int parentsLeft;

  /** How many hops the instructor's states take to get here. */
  public int depth() {
    return depth;
  }

  public int greatestDepth() {
    return greatestDepth;
  }

  /** States passed on, counted once for each child. */
  public long statesRelayed() {
    return statesRelayed;
  }

  /** How often this station has lost or left a parent that it was following. */
  public int parentsLeft() {
    return parentsLeft;
  }

  void moveTo(int hops) {
    depth = hops;
    greatestDepth = Math.max(greatestDepth, hops);
  }

  void countRelayed() {
    statesRelayed++;
  }

  void countParentLeft() {
    parentsLeft++;
  }
}
