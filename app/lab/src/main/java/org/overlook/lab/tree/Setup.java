package org.overlook.lab.tree;

import org.overlook.network.sim.Link;
import org.overlook.network.tree.Tree;

/** One condition of the experiment. The stations include the master's. */
public record Setup(int stations, int fanOut, Subject object, Link link, long seed) {
  private static final int MOST_STATIONS = 100;

  public Setup {
    Tree.checkFanOut(fanOut);
    if (stations < 2 || stations > MOST_STATIONS) {
      throw new IllegalArgumentException(
          "The lab runs 2 to " + MOST_STATIONS + " stations, not " + stations + ".");
    }
  }
}
