package org.overlook.lab.tree;

import org.overlook.network.sim.Link;
import org.overlook.network.tree.TreeHost;

/** One condition of the experiment. The stations include the master's. */
public record TreeCondition(int stations, int fanOut, TestObject object, Link link, long seed) {
  private static final int MOST_STATIONS = 100;

  public TreeCondition {
    TreeHost.checkFanOut(fanOut);
    if (stations < 2 || stations > MOST_STATIONS) {
      throw new IllegalArgumentException(
          "The lab runs 2 to " + MOST_STATIONS + " stations, not " + stations + ".");
    }
  }
}
