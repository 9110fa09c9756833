package org.overlook.terrain.analysis;

import java.util.function.DoubleConsumer;

/** Reports the progress of a pass over a grid's rows, now and then. */
public final class RowProgress {
  private static final int EVERY_ROWS = 32;

  private RowProgress() {}

  public static void report(DoubleConsumer progress, int row, int rows) {
    if (row % EVERY_ROWS == 0 || row == rows - 1) {
      progress.accept((row + 1.0) / rows);
    }
  }

  /** Maps the progress of one stage, from 0 to 1, onto its part of the whole job. */
  public static DoubleConsumer part(DoubleConsumer progress, double from, double to) {
    return share -> progress.accept(from + share * (to - from));
  }
}
