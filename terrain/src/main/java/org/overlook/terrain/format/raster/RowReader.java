package org.overlook.terrain.format.raster;

import java.io.Closeable;
import java.io.IOException;

/** Reads the rows of one window of a grid. */
public interface RowReader extends Closeable {
  /**
   * Puts the window's part of a row at the start of an array. Rows are numbered as in the whole
   * grid, and must be asked for in rising order.
   */
  void read(int row, float[] into) throws IOException;

  @Override
  default void close() throws IOException {}
}
