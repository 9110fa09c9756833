package org.overlook.terrain.format.raster;

import java.io.IOException;
import java.util.Optional;

/**
 * One elevation file whose header has been read and checked.
 *
 * @param title the name that the file gives its ground; empty if it gives none
 */
public record Raster(
    String format,
    String title,
    int columns,
    int rows,
    Georeference georeference,
    ValueEncoding encoding,
    Values values) {

  /** Opens a window on the raw values. */
  public interface Values {
    RowReader open(CellWindow window) throws IOException;
  }

  private static final int CELLS_FLIPPED_AT_ONCE = 1 << 22;

  /** The same raster, with voids wherever a mask of the same size holds zero. */
  public Raster maskedBy(Values mask) {
    return with(
        georeference,
        encoding,
        window -> {
          RowReader own = values.open(window);
          try {
            return masked(own, mask.open(window), window);
          } catch (IOException e) {
            own.close();
            throw e;
          }
        });
  }

  /** The same ground, with its rows in the other order if they would show it mirrored. */
  public Raster unmirrored() {
    Optional<Lattice> flipped =
        georeference.lattice().filter(Lattice::isMirrored).map(it -> it.withRowsReversed(rows));
    return flipped.isEmpty()
        ? this
        : with(
            new Georeference(flipped, georeference.system()),
            encoding,
            window -> new BandedRows(window, CELLS_FLIPPED_AT_ONCE, 1, this::readFlipped));
  }

  public Raster with(Georeference place, ValueEncoding meaning, Values raw) {
    return new Raster(format, title, columns, rows, place, meaning, raw);
  }

  private void readFlipped(CellWindow band, float[] into) throws IOException {
    var stored = new CellWindow(band.left(), rows - band.bottom(), band.right(), rows - band.top());
    float[] row = new float[band.columns()];
    try (RowReader open = values.open(stored)) {
      for (int i = 0; i < band.rows(); i++) {
        open.read(stored.top() + i, row);
        System.arraycopy(row, 0, into, (band.rows() - 1 - i) * row.length, row.length);
      }
    }
  }

  private static RowReader masked(RowReader values, RowReader mask, CellWindow window) {
    float[] opacity = new float[window.columns()];
    return new RowReader() {
      @Override
      public void read(int row, float[] into) throws IOException {
        values.read(row, into);
        mask.read(row, opacity);
        for (int i = 0; i < opacity.length; i++) {
          into[i] = opacity[i] > 0 ? into[i] : Float.NaN;
        }
      }

      @Override
      public void close() throws IOException {
        try (mask) {
          values.close();
        }
      }
    };
  }
}
