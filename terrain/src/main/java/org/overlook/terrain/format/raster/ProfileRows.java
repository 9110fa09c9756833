package org.overlook.terrain.format.raster;

import java.util.List;

/** A window of a grid that is in memory as profiles: columns, each running south to north. */
public final class ProfileRows implements RowReader {
  /** A cache line of floats. Taking one row at a time would fetch each line sixteen times. */
  private static final int BAND_ROWS = 16;

  private final List<float[]> profiles;
  private final float[] band;
  private int bandTop = -BAND_ROWS;

  /** The list is indexed by column, and need only hold those of the window. */
  public ProfileRows(List<float[]> profiles, CellWindow window) {
    this.profiles = profiles.subList(window.left(), window.right());
    this.band = new float[BAND_ROWS * window.columns()];
  }

  @Override
  public void read(int row, float[] into) {
    int columns = profiles.size();
    if (row >= bandTop + BAND_ROWS) {
      bandTop = row;
      for (int column = 0; column < columns; column++) {
        float[] profile = profiles.get(column);
        int top = profile.length - 1 - row;
        for (int i = Math.min(BAND_ROWS - 1, top); i >= 0; i--) {
          band[i * columns + column] = profile[top - i];
        }
      }
    }
    System.arraycopy(band, (row - bandTop) * columns, into, 0, columns);
  }
}
