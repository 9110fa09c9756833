package org.overlook.terrain.format.raster;

import java.io.Closeable;
import java.io.IOException;

/** A window that is decoded a band of rows at a time, so that only one band is in memory. */
public final class BandedRows implements RowReader {
  /** Fills an array with a band's values, row after row. */
  public interface Decoder extends Closeable {
    void decode(CellWindow band, float[] into) throws IOException;

    @Override
    default void close() throws IOException {}
  }

  private final CellWindow window;
  private final int bandRows;
  private final Decoder decoder;
  private final float[] values;
  private CellWindow band = CellWindow.whole(0, 0);

  /**
   * A band has about {@code cellsInBand} cells, and starts at a multiple of {@code rowsTogether},
   * the rows that the file stores together.
   */
  public BandedRows(CellWindow window, int cellsInBand, int rowsTogether, Decoder decoder) {
    this.window = window;
    this.bandRows = Math.max(1, cellsInBand / window.columns() / rowsTogether) * rowsTogether;
    this.decoder = decoder;
    this.values = new float[Math.min(bandRows, window.rows()) * window.columns()];
  }

  @Override
  public void read(int row, float[] into) throws IOException {
    if (row >= band.bottom()) {
      int top = row / bandRows * bandRows;
      band =
          window.intersection(new CellWindow(window.left(), top, window.right(), top + bandRows));
      decoder.decode(band, values);
    }
    System.arraycopy(values, (row - band.top()) * band.columns(), into, 0, band.columns());
  }

  @Override
  public void close() throws IOException {
    decoder.close();
  }
}
