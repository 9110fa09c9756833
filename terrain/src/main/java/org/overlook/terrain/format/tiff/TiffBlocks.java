package org.overlook.terrain.format.tiff;

import static it.geosolutions.imageio.plugins.tiff.BaselineTIFFTagSet.TAG_IMAGE_LENGTH;
import static it.geosolutions.imageio.plugins.tiff.BaselineTIFFTagSet.TAG_IMAGE_WIDTH;
import static it.geosolutions.imageio.plugins.tiff.BaselineTIFFTagSet.TAG_ROWS_PER_STRIP;
import static it.geosolutions.imageio.plugins.tiff.BaselineTIFFTagSet.TAG_STRIP_BYTE_COUNTS;
import static it.geosolutions.imageio.plugins.tiff.BaselineTIFFTagSet.TAG_STRIP_OFFSETS;
import static it.geosolutions.imageio.plugins.tiff.BaselineTIFFTagSet.TAG_TILE_BYTE_COUNTS;
import static it.geosolutions.imageio.plugins.tiff.BaselineTIFFTagSet.TAG_TILE_LENGTH;
import static it.geosolutions.imageio.plugins.tiff.BaselineTIFFTagSet.TAG_TILE_OFFSETS;
import static it.geosolutions.imageio.plugins.tiff.BaselineTIFFTagSet.TAG_TILE_WIDTH;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.overlook.terrain.format.input.InputLimits;
import org.overlook.terrain.format.input.RandomFile;
import org.overlook.terrain.format.input.UnreadableFileException;
import org.overlook.terrain.format.raster.CellWindow;

/** The strips or tiles of one image of a TIFF: their size, and where they are in the file. */
final class TiffBlocks {
  private final int columns;
  private final int rows;
  private final int width;
  private final int height;
  private final int across;
  private final long[] offsets;
  private final long[] lengths;

  TiffBlocks(TiffTags tags) throws UnreadableFileException {
    long claimedColumns = tags.integer(TAG_IMAGE_WIDTH, 0);
    long claimedRows = tags.integer(TAG_IMAGE_LENGTH, 0);
    InputLimits.checkSides(claimedColumns, claimedRows);
    this.columns = (int) claimedColumns;
    this.rows = (int) claimedRows;
    boolean tiled = tags.has(TAG_TILE_WIDTH);
    long blockWidth = tiled ? tags.integer(TAG_TILE_WIDTH, 0) : columns;
    long blockHeight =
        tiled
            ? tags.integer(TAG_TILE_LENGTH, 0)
            : Math.min(rows, tags.integer(TAG_ROWS_PER_STRIP, rows));
    InputLimits.checkGrid(blockWidth, blockHeight, InputLimits.MOST_CELLS);
    this.width = (int) blockWidth;
    this.height = (int) blockHeight;
    this.across = (columns + width - 1) / width;
    this.offsets = tags.integers(tags.has(TAG_TILE_OFFSETS) ? TAG_TILE_OFFSETS : TAG_STRIP_OFFSETS);
    this.lengths =
        tags.integers(
            tags.has(TAG_TILE_BYTE_COUNTS) ? TAG_TILE_BYTE_COUNTS : TAG_STRIP_BYTE_COUNTS);
  }

  /** Refuses a file that lacks any of its blocks, or whose blocks could not be held in memory. */
  void check(Path path, int rowsAtOnce, long bytesPerCell) throws IOException {
    long cellsAtOnce = (long) across * width * rowsAtOnce;
    if (cellsAtOnce * Math.max(Float.BYTES, bytesPerCell)
        > (long) Float.BYTES * InputLimits.MOST_CELLS_AT_ONCE) {
      throw UnreadableFileException.unsupported(
          "keeps its heights in blocks of " + width + " x " + height);
    }
    long count = (long) across * ((rows + height - 1) / height);
    if (offsets.length < count || lengths.length < count) {
      throw UnreadableFileException.damaged("it lists fewer blocks of heights than its size needs");
    }
    try (var file = new RandomFile(path)) {
      for (int block = 0; block < count; block++) {
        file.require(offsets[block], lengths[block]);
      }
    }
    if (Arrays.stream(lengths, 0, (int) count).allMatch(length -> length == 0)) {
      throw UnreadableFileException.onlyVoids();
    }
  }

  CellWindow whole() {
    return CellWindow.whole(columns, rows);
  }

  int width() {
    return width;
  }

  int height() {
    return height;
  }

  /** The position in the file of the block that holds a part's first cell. */
  long offset(CellWindow part) {
    return offsets[index(part)];
  }

  /**
   * The length of that block. GDAL's sparse files leave out blocks that hold only voids, and give
   * them a length of 0.
   */
  long length(CellWindow part) {
    return lengths[index(part)];
  }

  /**
   * Cuts a band into parts at the blocks' left and right edges, and at every {@code rowsAtOnce}
   * rows.
   */
  List<CellWindow> partsOf(CellWindow band, int rowsAtOnce) {
    List<CellWindow> parts = new ArrayList<>();
    for (int top = band.top() / rowsAtOnce * rowsAtOnce; top < band.bottom(); top += rowsAtOnce) {
      for (int left = band.left() / width * width; left < band.right(); left += width) {
        parts.add(band.intersection(new CellWindow(left, top, left + width, top + rowsAtOnce)));
      }
    }
    return parts;
  }

  private int index(CellWindow part) {
    return part.top() / height * across + part.left() / width;
  }
}
