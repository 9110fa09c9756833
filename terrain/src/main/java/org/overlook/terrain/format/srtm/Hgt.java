package org.overlook.terrain.format.srtm;

import java.io.IOException;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.overlook.terrain.format.crs.CoordinateSystem;
import org.overlook.terrain.format.crs.Epsg;
import org.overlook.terrain.format.input.InputFile;
import org.overlook.terrain.format.input.UnreadableFileException;
import org.overlook.terrain.format.raster.Georeference;
import org.overlook.terrain.format.raster.Lattice;
import org.overlook.terrain.format.raster.Raster;
import org.overlook.terrain.format.raster.RawLayout;
import org.overlook.terrain.format.raster.SampleType;
import org.overlook.terrain.format.raster.ValueEncoding;
import org.overlook.terrain.geo.HeightUnit;

/** Reads an SRTM .hgt: big-endian 16-bit metres and no header. Only its name says where it is. */
public final class Hgt {
  private static final Pattern CORNER = Pattern.compile("(?i)([NS])(\\d\\d)[_ -]?([EW])(\\d{3})");
  private static final int SECONDS = 3600;
  private static final long NARROW_TILE_BYTES = 2L * 1801 * 3601;

  /**
   * The rows of a tile with cells of thirty arc-seconds. A smaller square is more likely to be a
   * larger tile that was cut short.
   */
  private static final int FEWEST_ROWS = 121;

  private Hgt() {}

  /**
   * An .hgt has no header, so it is recognised by its extension, or by having the size of a
   * standard tile.
   */
  public static boolean matches(InputFile file) throws IOException {
    return file.extension().equals("hgt")
        || List.of(2L * 1201 * 1201, 2L * 3601 * 3601).contains(file.size());
  }

  public static Raster open(InputFile file) throws IOException {
    long size = file.size();
    // North of 50 degrees, some one-second tiles have every other column.
    boolean narrow = size == NARROW_TILE_BYTES;
    long rows = narrow ? SECONDS + 1 : Math.round(Math.sqrt(size / 2.0));
    long columns = narrow ? SECONDS / 2 + 1 : rows;
    if (2 * columns * rows != size || rows < FEWEST_ROWS || 2 * SECONDS % (rows - 1) != 0) {
      throw UnreadableFileException.cutShort(
          String.format(Locale.ROOT, "after %,d bytes, which is not a whole SRTM tile", size));
    }
    Matcher corner = CORNER.matcher(file.label());
    if (!corner.find()) {
      throw new UnreadableFileException(
          "is an SRTM tile, and only its original name says where it lies. Name it after its"
              + " south-west corner again, such as N44W072.hgt.");
    }
    Lattice lattice =
        Lattice.northUp(
            degrees(corner.group(3), corner.group(4)),
            degrees(corner.group(1), corner.group(2)) + 1,
            1.0 / (columns - 1),
            1.0 / (rows - 1));
    return new Raster(
        "SRTM HGT",
        "",
        (int) columns,
        (int) rows,
        new Georeference(
            Optional.of(lattice), () -> Optional.of(CoordinateSystem.epsg(Epsg.WGS84))),
        ValueEncoding.unscaled(SampleType.INT16, Short.MIN_VALUE, Optional.of(HeightUnit.METRES)),
        new RawLayout(file.path(), SampleType.INT16, ByteOrder.BIG_ENDIAN, 0, 2 * columns, 2));
  }

  private static int degrees(String hemisphere, String digits) {
    return Integer.parseInt(digits) * (hemisphere.matches("[SsWw]") ? -1 : 1);
  }
}
