package org.overlook.terrain.format.tiff;

import static it.geosolutions.imageio.plugins.tiff.BaselineTIFFTagSet.TAG_PREDICTOR;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import org.overlook.terrain.format.input.RandomFile;
import org.overlook.terrain.format.input.UnreadableFileException;
import org.overlook.terrain.format.raster.BandedRows;
import org.overlook.terrain.format.raster.CellWindow;
import org.overlook.terrain.format.raster.Raster;
import org.overlook.terrain.format.raster.RowReader;
import org.overlook.terrain.format.raster.SampleType;

/**
 * Decodes the usual encodings of elevation on every core. GeoTools' decoder, even in parallel, is
 * slower than GDAL: see docs/results/speed.md.
 */
final class FastPixels implements Raster.Values {
  /** Enough blocks to share evenly between cores. */
  private static final int CELLS_A_BAND = 1 << 21;

  private static final int CELLS_WORTH_READING_AHEAD = 1 << 22;

  private final Path path;
  private final TiffBlocks blocks;
  private final SampleType type;
  private final ByteOrder order;
  private final Compression compression;
  private final Predictor predictor;

  /** For an image of one band, whose values fill their bytes. */
  FastPixels(Path path, TiffTags tags, SampleType type, Compression compression)
      throws IOException {
    this.path = path;
    this.blocks = new TiffBlocks(tags);
    this.type = type;
    this.order = tags.order();
    this.compression = compression;
    this.predictor =
        compression == Compression.NONE
            ? Predictor.NONE
            : Predictor.of(tags.integer(TAG_PREDICTOR, 1));
    blocks.check(path, rowsAtOnce(), type.bytes());
  }

  @Override
  public RowReader open(CellWindow window) throws IOException {
    var file = new RandomFile(path);
    var decoder =
        new BandedRows.Decoder() {
          @Override
          public void decode(CellWindow band, float[] into) throws IOException {
            Optional<IOException> failure =
                blocks.partsOf(band, rowsAtOnce()).parallelStream()
                    .flatMap(part -> decodePart(file, part, band, into).stream())
                    .findFirst();
            if (failure.isPresent()) {
              throw failure.get();
            }
          }

          @Override
          public void close() throws IOException {
            file.close();
          }
        };
    int bandRows = Math.max(1, CELLS_A_BAND / window.columns() / rowsAtOnce()) * rowsAtOnce();
    return new BandedRows(
        window,
        CELLS_A_BAND,
        bandRows,
        window.cells() < CELLS_WORTH_READING_AHEAD
            ? decoder
            : new ReadAhead(decoder, window, bandRows));
  }

  /**
   * How many rows are decoded together: those of a block, or just one if the file is not
   * compressed.
   */
  private int rowsAtOnce() {
    return compression == Compression.NONE ? 1 : blocks.height();
  }

  private Optional<IOException> decodePart(
      RandomFile file, CellWindow part, CellWindow band, float[] into) {
    int rowBytes = blocks.width() * type.bytes();
    int at = (part.top() - band.top()) * band.columns() + part.left() - band.left();
    try {
      Optional<ByteBuffer> stored =
          blocks.length(part) == 0 ? Optional.empty() : Optional.of(load(file, part, rowBytes));
      for (int i = 0; i < part.rows(); i++, at += band.columns()) {
        if (stored.isEmpty()) {
          Arrays.fill(into, at, at + part.columns(), Float.NaN);
        } else {
          ByteBuffer row =
              predictor.undo(stored.get().slice(i * rowBytes, rowBytes).order(order), type.bytes());
          type.decode(
              row,
              part.left() % blocks.width() * type.bytes(),
              type.bytes(),
              into,
              at,
              part.columns());
        }
      }
      return Optional.empty();
    } catch (IOException e) {
      return Optional.of(e);
    }
  }

  /** The whole rows of a block that a part crosses. */
  private ByteBuffer load(RandomFile file, CellWindow part, int rowBytes) throws IOException {
    long from = (long) (part.top() % blocks.height()) * rowBytes;
    int count = part.rows() * rowBytes;
    if (compression == Compression.NONE) {
      if (from + count > blocks.length(part)) {
        throw UnreadableFileException.damaged("a block of its heights is too short");
      }
      return file.read(blocks.offset(part) + from, count, order);
    }
    byte[] packed = file.read(blocks.offset(part), blocks.length(part), order).array();
    return ByteBuffer.wrap(compression.expand(packed, (int) from + count)).slice((int) from, count);
  }
}
