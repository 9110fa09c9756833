package org.overlook.terrain.analysis.contour;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * The points where contours cross the lines between cell centres, each linked to the next point of
 * its contour.
 */
final class Crossings {
  /** This many crossings take about 260 MB while they are joined. */
  private static final int MOST = 1 << 24;

  private static final int END = -1;

  private float[] places = new float[2048];
  private int[] steps = new int[1024];
  private int[] nexts = new int[1024];
  private final BitSet entered = new BitSet();
  private float[] line = new float[1024];
  private int size;

  static IllegalArgumentException tooMany() {
    return new IllegalArgumentException(
        "That interval makes too many contours for this terrain. Choose a larger one.");
  }

  int size() {
    return size;
  }

  void add(int step, float column, float row) {
    if (size == steps.length) {
      if (size == MOST) {
        throw tooMany();
      }
      places = Arrays.copyOf(places, 4 * size);
      steps = Arrays.copyOf(steps, 2 * size);
      nexts = Arrays.copyOf(nexts, 2 * size);
    }
    places[2 * size] = column;
    places[2 * size + 1] = row;
    steps[size] = step;
    nexts[size++] = END;
  }

  void join(int from, int to) {
    nexts[from] = to;
    entered.set(to);
  }

  /**
   * Builds the contours, and consumes the links. Open lines are followed first, which leaves only
   * rings.
   */
  List<Contour> lines(double interval) {
    List<Contour> lines = new ArrayList<>();
    for (int at = entered.nextClearBit(0); at < size; at = entered.nextClearBit(at + 1)) {
      follow(at, interval, lines);
    }
    for (int at = 0; at < size; at++) {
      if (nexts[at] != END) {
        follow(at, interval, lines);
      }
    }
    return lines;
  }

  /**
   * Follows the links from one crossing. A cell exactly on the level is crossed from several sides,
   * so repeated points are dropped.
   */
  private void follow(int start, double interval, List<Contour> lines) {
    int length = 0;
    for (int at = start; at != END; ) {
      float column = places[2 * at];
      float row = places[2 * at + 1];
      if (length == 0 || column != line[length - 2] || row != line[length - 1]) {
        if (length == line.length) {
          line = Arrays.copyOf(line, 2 * length);
        }
        line[length++] = column;
        line[length++] = row;
      }
      int next = nexts[at];
      nexts[at] = END;
      at = next;
    }
    if (length > 2) {
      lines.add(new Contour(steps[start], steps[start] * interval, Arrays.copyOf(line, length)));
    }
  }
}
