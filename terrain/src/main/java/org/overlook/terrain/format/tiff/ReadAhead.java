package org.overlook.terrain.format.tiff;

import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import org.overlook.terrain.format.raster.BandedRows;
import org.overlook.terrain.format.raster.CellWindow;

/**
 * Decodes the next band of a window in the background while the caller works on the current one, to
 * use a core that would otherwise wait.
 */
final class ReadAhead implements BandedRows.Decoder {
  private final BandedRows.Decoder decoder;
  private final CellWindow window;
  private final int bandRows;
  private float[] spare = new float[0];
  private CellWindow next = CellWindow.whole(0, 0);
  private CompletableFuture<Boolean> decoded = CompletableFuture.completedFuture(false);

  ReadAhead(BandedRows.Decoder decoder, CellWindow window, int bandRows) {
    this.decoder = decoder;
    this.window = window;
    this.bandRows = bandRows;
  }

  /** A band that could not be read ahead is read again here, where its failure can be thrown. */
  @Override
  public void decode(CellWindow band, float[] into) throws IOException {
    if (decoded.join() && band.equals(next)) {
      System.arraycopy(spare, 0, into, 0, (int) band.cells());
    } else {
      decoder.decode(band, into);
    }
    next =
        window.intersection(
            new CellWindow(band.left(), band.bottom(), band.right(), band.bottom() + bandRows));
    if (!next.isEmpty()) {
      spare = spare.length == 0 ? new float[into.length] : spare;
      decoded = CompletableFuture.supplyAsync(this::decodeNext).exceptionally(failure -> false);
    }
  }

  @Override
  public void close() throws IOException {
    decoded.join();
    decoder.close();
  }

  private boolean decodeNext() {
    try {
      decoder.decode(next, spare);
      return true;
    } catch (IOException e) {
      return false;
    }
  }
}
