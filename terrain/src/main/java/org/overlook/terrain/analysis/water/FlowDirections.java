package org.overlook.terrain.analysis.water;

/**
 * The eight directions from a cell to its neighbours, numbered 0 to 7. The four sides come first.
 */
final class FlowDirections {
  static final int COUNT = 8;

  private static final int[] ACROSS = {1, -1, 0, 0, 1, -1, -1, 1};
  private static final int[] DOWN = {0, 0, 1, -1, 1, -1, 1, -1};

  private FlowDirections() {}

  static int across(int direction) {
    return ACROSS[direction];
  }

  static int down(int direction) {
    return DOWN[direction];
  }

  static int opposite(int direction) {
    return direction ^ 1;
  }

  /** What a step in a direction adds to a cell's index, on a grid of this width. */
  static int offset(int direction, int columns) {
    return DOWN[direction] * columns + ACROSS[direction];
  }
}
