package org.overlook.terrain.analysis.water;

/** The eight ways from a cell to its neighbours. The four sides come first. */
final class FlowDirections {
  static final int COUNT = 8;

  private static final int[] ACROSS = {1, -1, 0, 0, 1, -1, -1, 1};
  private static final int[] DOWN = {0, 0, 1, -1, 1, -1, 1, -1};

  private FlowDirections() {}

  static int across(int way) {
    return ACROSS[way];
  }

  static int down(int way) {
    return DOWN[way];
  }

  static int opposite(int way) {
    return way ^ 1;
  }

  /** What the way adds to a cell's number, on a grid so wide. */
  static int offset(int way, int columns) {
    return DOWN[way] * columns + ACROSS[way];
  }
}
