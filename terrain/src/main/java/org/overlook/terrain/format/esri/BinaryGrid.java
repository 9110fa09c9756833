package org.overlook.terrain.format.esri;

import java.io.IOException;
import java.nio.ByteOrder;
import java.util.Optional;
import java.util.stream.IntStream;
import org.overlook.terrain.format.input.InputFile;
import org.overlook.terrain.format.input.InputLimits;
import org.overlook.terrain.format.input.UnreadableFileException;
import org.overlook.terrain.format.raster.CellWindow;
import org.overlook.terrain.format.raster.Georeference;
import org.overlook.terrain.format.raster.Raster;
import org.overlook.terrain.format.raster.RawLayout;
import org.overlook.terrain.format.raster.RowReader;
import org.overlook.terrain.format.raster.SampleType;
import org.overlook.terrain.format.raster.ValueEncoding;

/** Reads GridFloat and BIL: raw values, described by the .hdr file beside them. */
public final class BinaryGrid {
  private static final int MOST_BANDS = 64;

  private final InputFile file;
  private final GridHeader header;
  private final long columns;
  private final long rows;
  private final long bands;

  private BinaryGrid(InputFile file, GridHeader header) throws UnreadableFileException {
    this.file = file;
    this.header = header;
    this.columns = header.count("ncols");
    this.rows = header.count("nrows");
    this.bands = header.count("nbands", 1);
    InputLimits.checkGrid(columns, rows, InputLimits.MOST_CELLS);
    if (bands < 1 || bands > MOST_BANDS) {
      throw UnreadableFileException.damaged("its header claims " + bands + " bands");
    }
  }

  public static Raster open(InputFile file, InputFile hdr) throws IOException {
    String text = hdr.text();
    if (text.startsWith("ENVI")) {
      throw UnreadableFileException.unsupported("is an ENVI raster");
    }
    return new BinaryGrid(file, new GridHeader(text)).raster();
  }

  private Raster raster() throws IOException {
    SampleType type = type();
    if (type.isColour(bands)) {
      throw UnreadableFileException.colourImage();
    }

    return new Raster(
        type == SampleType.FLOAT32 && !header.has("nbits") ? "GridFloat" : "BIL",
        "",
        (int) columns,
        (int) rows,
        new Georeference(header.lattice(rows), Optional::empty),
        new ValueEncoding(type, (int) bands, header.voidValue(), 1, 0, ""),
        layout(type));
  }

  private SampleType type() throws IOException {
    boolean gridFloat =
        file.extension().equals("flt") || header.word("byteorder").endsWith("FIRST");
    long bitsBySize = Math.max(1, file.size() / (columns * rows * bands)) * Byte.SIZE;
    long bits = header.count("nbits", gridFloat ? Float.SIZE : bitsBySize);
    String pixelType = header.word("pixeltype");
    if (pixelType.isEmpty()) {
      // Esri's default is unsigned, but the USGS's own files are signed and do not say so.
      boolean signed = bits > Byte.SIZE && !(header.voidValue() > Short.MAX_VALUE);
      return SampleType.of(bits, signed, bits == Float.SIZE && (gridFloat || looksLikeFloats()));
    }
    return SampleType.of(bits, pixelType.startsWith("SIGNED"), pixelType.startsWith("FLOAT"));
  }

  /**
   * Guesses whether 32-bit values are floats. Read as integers, floats of the size of heights are
   * all above a billion.
   */
  private boolean looksLikeFloats() throws IOException {
    float[] row = middleRow(layout(SampleType.INT32));
    return IntStream.range(0, row.length).filter(i -> Math.abs(row[i]) > 1e8).count() * 2
        > row.length;
  }

  private RawLayout layout(SampleType type) throws IOException {
    String order = header.word("byteorder");
    if (!order.isEmpty()) {
      return layout(type, order.startsWith("M") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
    }
    // The default byte order is that of whichever machine wrote the file. The wrong order gives
    // noise, so pick the smoother.
    RawLayout little = layout(type, ByteOrder.LITTLE_ENDIAN);
    RawLayout big = layout(type, ByteOrder.BIG_ENDIAN);
    return roughness(middleRow(big)) < roughness(middleRow(little)) ? big : little;
  }

  private RawLayout layout(SampleType type, ByteOrder order) throws IOException {
    String interleave = header.word("layout");
    long oneBand = columns * type.bytes();
    long rowBytes =
        interleave.equals("BSQ") ? oneBand : header.count("totalrowbytes", oneBand * bands);
    long skip = header.count("skipbytes", 0);
    if (skip < 0 || rowBytes < oneBand) {
      throw UnreadableFileException.damaged("its header's row length does not fit its columns");
    }
    long whole = Math.max(0, file.size() - skip) / rowBytes;
    if (whole < rows) {
      throw UnreadableFileException.cutShort("after row " + whole + " of " + rows);
    }
    int stride = type.bytes() * (interleave.equals("BIP") ? (int) bands : 1);
    return new RawLayout(file.path(), type, order, skip, rowBytes, stride);
  }

  private float[] middleRow(RawLayout layout) throws IOException {
    float[] row = new float[(int) columns];
    try (RowReader open = layout.open(CellWindow.whole((int) columns, (int) rows))) {
      open.read((int) rows / 2, row);
    }
    return row;
  }

  private static double roughness(float[] row) {
    return IntStream.range(1, row.length)
        .mapToDouble(i -> Math.log1p(Math.abs((double) row[i] - row[i - 1])))
        .filter(Double::isFinite)
        .sum();
  }
}
