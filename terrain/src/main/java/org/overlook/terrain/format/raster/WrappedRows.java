package org.overlook.terrain.format.raster;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** A window that may run off either side of a grid that goes round the globe. */
public final class WrappedRows implements RowReader {
  private record Run(RowReader rows, int columns) {}

  private final List<Run> runs = new ArrayList<>();
  private final float[] scratch;

  public WrappedRows(Raster.Values values, CellWindow window, int columnsPerTurn)
      throws IOException {
    this.scratch = new float[window.columns()];
    try {
      int left = window.left();
      while (left < window.right()) {
        int first = Math.floorMod(left, columnsPerTurn);
        int columns = Math.min(window.right() - left, columnsPerTurn - first);
        runs.add(
            new Run(
                values.open(new CellWindow(first, window.top(), first + columns, window.bottom())),
                columns));
        left += columns;
      }
    } catch (IOException e) {
      close();
      throw e;
    }
  }

  @Override
  public void read(int row, float[] into) throws IOException {
    int at = 0;
    for (Run run : runs) {
      run.rows().read(row, scratch);
      System.arraycopy(scratch, 0, into, at, run.columns());
      at += run.columns();
    }
  }

  @Override
  public void close() throws IOException {
    for (Run run : runs) {
      run.rows().close();
    }
  }
}
