package org.overlook.terrain.format.input;

import java.util.Locale;

/**
 * Limits on the size of input files. Each is well above what the USGS and other agencies hand out.
 */
public final class InputLimits {
  /** Nine of the USGS's 10,812 x 10,812 tiles. */
  public static final long MOST_CELLS = 1_100_000_000;

  public static final int LONGEST_SIDE = 200_000;

  /** For what cannot be read row by row: formats stored by column, and one block of a TIFF. */
  public static final int MOST_CELLS_AT_ONCE = 64_000_000;

  public static final int MOST_FILES = 2_000;

  static final long MOST_UNPACKED_BYTES = 2L << 30;

  /**
   * An archive may expand by any factor up to this size, and by at most {@link #MOST_EXPANSION}
   * times beyond it.
   */
  static final long FREELY_UNPACKED_BYTES = 512L << 20;

  static final int MOST_EXPANSION = 100;
  static final int DEEPEST_NESTING = 4;
  static final int MOST_COMPANION_BYTES = 1 << 20;

  private InputLimits() {}

  /**
   * Checks only the sides, not the number of cells. It is for a file of which an area can be read
   * without the rest.
   */
  public static void checkSides(long columns, long rows) throws UnreadableFileException {
    if (Math.max(columns, rows) > LONGEST_SIDE || Math.min(columns, rows) < 1) {
      checkGrid(columns, rows, MOST_CELLS);
    }
  }

  public static void checkGrid(long columns, long rows, long mostCells)
      throws UnreadableFileException {
    if (columns < 1 || rows < 1) {
      throw UnreadableFileException.damaged("it claims " + columns + " x " + rows + " cells");
    }
    if (columns > LONGEST_SIDE || rows > LONGEST_SIDE || columns * rows > mostCells) {
      throw new UnreadableFileException(
          String.format(
              Locale.ROOT,
              "claims %,d x %,d cells, and the limit is %,d in all and %,d on a side. Use a smaller"
                  + " area or a coarser grid.",
              columns,
              rows,
              mostCells,
              LONGEST_SIDE));
    }
  }
}
