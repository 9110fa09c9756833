package org.overlook.terrain.format.plain;

import java.awt.Rectangle;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.FileImageInputStream;
import org.overlook.terrain.format.input.InputFile;
import org.overlook.terrain.format.input.InputLimits;
import org.overlook.terrain.format.input.UnreadableFileException;
import org.overlook.terrain.format.raster.BandedRows;
import org.overlook.terrain.format.raster.CellWindow;
import org.overlook.terrain.format.raster.Georeference;
import org.overlook.terrain.format.raster.Raster;
import org.overlook.terrain.format.raster.SampleType;
import org.overlook.terrain.format.raster.ValueEncoding;

/** Reads a 16-bit grey PNG, whose values are heights. A transparent pixel is a void. */
public final class GreyPng {
  /** A PNG can only be decoded from its start, so bands are large. */
  private static final int CELLS_A_BAND = 1 << 23;

  private static final int WIDTH_AT = 16;
  private static final int HEIGHT_AT = 20;
  private static final int BITS_AT = 24;
  private static final int COLOUR_TYPE_AT = 25;
  private static final int ALPHA_FLAG = 4;

  private GreyPng() {}

  public static boolean matches(byte[] start) {
    return new String(start, StandardCharsets.ISO_8859_1).startsWith("\u0089PNG")
        && start.length > COLOUR_TYPE_AT
        && start[BITS_AT] == Short.SIZE
        && (start[COLOUR_TYPE_AT] & ~ALPHA_FLAG) == 0;
  }

  public static Raster open(InputFile file) throws IOException {
    ByteBuffer header = ByteBuffer.wrap(file.start());
    int columns = header.getInt(WIDTH_AT);
    int rows = header.getInt(HEIGHT_AT);
    InputLimits.checkGrid(columns, rows, InputLimits.MOST_CELLS_AT_ONCE);
    return new Raster(
        "PNG",
        "",
        columns,
        rows,
        Georeference.NONE,
        ValueEncoding.unscaled(SampleType.UINT16, Double.NaN, Optional.empty()),
        window ->
            new BandedRows(
                window, CELLS_A_BAND, 1, (band, into) -> decode(file.path(), band, into)));
  }

  private static void decode(Path path, CellWindow band, float[] into) throws IOException {
    ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
    try (var in = new FileImageInputStream(path.toFile())) {
      reader.setInput(in);
      ImageReadParam wanted = reader.getDefaultReadParam();
      wanted.setSourceRegion(new Rectangle(band.left(), band.top(), band.columns(), band.rows()));
      var pixels = reader.read(0, wanted).getRaster();
      pixels.getSamples(0, 0, band.columns(), band.rows(), 0, into);
      for (int i = 0; pixels.getNumBands() > 1 && i < band.cells(); i++) {
        into[i] =
            pixels.getSample(i % band.columns(), i / band.columns(), 1) == 0 ? Float.NaN : into[i];
      }
    } catch (IOException | RuntimeException e) {
      throw new UnreadableFileException(
          "is damaged or cut short: its heights cannot be decoded. Get the file again.", e);
    } finally {
      reader.dispose();
    }
  }
}
