package org.overlook.terrain.format.srtm;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.overlook.terrain.format.crs.CoordinateSystem;
import org.overlook.terrain.format.crs.Epsg;
import org.overlook.terrain.format.input.InputFile;
import org.overlook.terrain.format.input.InputLimits;
import org.overlook.terrain.format.input.RandomFile;
import org.overlook.terrain.format.input.UnreadableFileException;
import org.overlook.terrain.format.raster.CellWindow;
import org.overlook.terrain.format.raster.Georeference;
import org.overlook.terrain.format.raster.Lattice;
import org.overlook.terrain.format.raster.ProfileRows;
import org.overlook.terrain.format.raster.Raster;
import org.overlook.terrain.format.raster.SampleType;
import org.overlook.terrain.format.raster.ValueEncoding;
import org.overlook.terrain.geo.HeightUnit;

/** Reads DTED (MIL-PRF-89020): three text records, then a binary record for each column. */
public final class Dted {
  /** Files copied from tape have labels before the user header. */
  private static final Pattern SIGNATURE =
      Pattern.compile("(?s)(?:(?:VOL|HDR).{77}){0,2}(UHL[1 ])");

  private static final Pattern USER_HEADER =
      Pattern.compile(
          "(?s)UHL.(\\d{7}[EW])(\\d{7}[NS])([ \\d]{3}\\d)([ \\d]{3}\\d).{19}([ \\d]{3}\\d)([ \\d]{3}\\d)");
  private static final int HEADER_BYTES = 80 + 648 + 2700;
  private static final int DATUM_AT = 80 + 144;
  private static final int COLUMN_PREFIX_BYTES = 8;
  private static final int CHECKSUM_BYTES = 4;
  private static final byte COLUMN_MARK = (byte) 0xaa;
  private static final int VOID = -32_767;
  private static final double TENTHS_OF_SECONDS = 36_000;

  private Dted() {}

  public static boolean matches(String start) {
    return SIGNATURE.matcher(start).lookingAt();
  }

  public static Raster open(InputFile file) throws IOException {
    String start = new String(file.start(), StandardCharsets.ISO_8859_1);
    int at = Math.max(0, start.indexOf("UHL"));
    if (start.length() < at + HEADER_BYTES) {
      throw UnreadableFileException.cutShort("before its heights");
    }
    Matcher header = USER_HEADER.matcher(start).region(at, start.length());
    if (!header.lookingAt()) {
      throw UnreadableFileException.damaged("its DTED header does not give its place and size");
    }
    int columns = number(header.group(5));
    int rows = number(header.group(6));
    InputLimits.checkGrid(columns, rows, InputLimits.MOST_CELLS_AT_ONCE);
    long whole = (file.size() - at - HEADER_BYTES) / recordBytes(rows);
    if (whole < columns) {
      throw UnreadableFileException.cutShort("after column " + whole + " of " + columns);
    }
    double cellX = number(header.group(3)) / TENTHS_OF_SECONDS;
    double cellY = number(header.group(4)) / TENTHS_OF_SECONDS;
    double north = degrees(header.group(2)) + (rows - 1) * cellY;
    Lattice lattice = Lattice.northUp(degrees(header.group(1)), north, cellX, cellY);
    int datum = start.startsWith("WGS72", at + DATUM_AT) ? Epsg.WGS72 : Epsg.WGS84;
    return new Raster(
        "DTED",
        "",
        columns,
        rows,
        new Georeference(Optional.of(lattice), () -> Optional.of(CoordinateSystem.epsg(datum))),
        ValueEncoding.unscaled(SampleType.INT16, VOID, Optional.of(HeightUnit.METRES)),
        window -> new ProfileRows(profiles(file, at + HEADER_BYTES, rows, window), window));
  }

  private static List<float[]> profiles(InputFile file, int skip, int rows, CellWindow window)
      throws IOException {
    float[][] profiles = new float[window.right()][];
    ByteBuffer record = ByteBuffer.allocate(recordBytes(rows));
    try (var in = new RandomFile(file.path())) {
      for (int column = window.left(); column < window.right(); column++) {
        in.fill(skip + (long) column * record.capacity(), record);
        if (record.get(0) != COLUMN_MARK) {
          throw UnreadableFileException.damaged(
              "column " + (column + 1) + " is not where it should be");
        }
        profiles[column] = new float[rows];
        for (int row = 0; row < rows; row++) {
          profiles[column][row] = height(record.getShort(COLUMN_PREFIX_BYTES + 2 * row));
        }
      }
    }
    return Arrays.asList(profiles);
  }

  /**
   * Decodes a height. DTED uses sign and magnitude, but some writers use two's complement, which
   * shows as an absurd depth.
   */
  private static float height(short stored) {
    int height = stored < 0 ? -(stored & Short.MAX_VALUE) : stored;
    return height < -16_000 && height != VOID ? stored : (float) height;
  }

  private static int recordBytes(int rows) {
    return COLUMN_PREFIX_BYTES + 2 * rows + CHECKSUM_BYTES;
  }

  private static int number(String field) {
    return Integer.parseInt(field.replace(' ', '0'));
  }

  /** Parses an angle written as DDDMMSSH. */
  private static double degrees(String field) {
    double degrees =
        number(field.substring(0, 3))
            + number(field.substring(3, 5)) / 60.0
            + number(field.substring(5, 7)) / 3600.0;
    return field.endsWith("S") || field.endsWith("W") ? -degrees : degrees;
  }
}
