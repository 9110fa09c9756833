package org.overlook.terrain.format.usgs;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ref.SoftReference;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.overlook.terrain.format.input.InputFile;
import org.overlook.terrain.format.input.InputLimits;
import org.overlook.terrain.format.input.UnreadableFileException;
import org.overlook.terrain.format.raster.Georeference;
import org.overlook.terrain.format.raster.Lattice;
import org.overlook.terrain.format.raster.ProfileRows;
import org.overlook.terrain.format.raster.Raster;
import org.overlook.terrain.format.raster.SampleType;
import org.overlook.terrain.format.raster.ValueEncoding;

/**
 * Reads a USGS ASCII DEM: a header, then one profile for each column, running south to north. In a
 * quadrangle on UTM, each profile has its own start and length.
 */
public final class UsgsDem {
  private static final int RECORD_BYTES = 1024;
  private static final int TITLE_LENGTH = 40;
  private static final int VOID = -32_767;

  /** Row 1, column 1 or 0, a count of heights, 1, and the two reals of a position. */
  private static final Pattern FIRST_PROFILE =
      Pattern.compile(" {0,5}(?<!\\d)[01] +[01] +\\d+ +1 *-?\\d*\\.[-+\\dDEde]* *-?\\d*\\.");

  private final InputFile file;
  private final DemHeader header;
  private final int firstProfile;
  private final boolean fixedRecords;

  /** The profiles, each as long as the grid, and where the south-west cell lies. */
  private record Profiles(List<float[]> heights, double west, double south) {}

  private UsgsDem(InputFile file) throws IOException {
    this.file = file;
    String start = new String(file.start(), StandardCharsets.ISO_8859_1);
    int shift = DemHeader.shift(start).orElse(0);
    String text = shift < 0 ? " ".repeat(-shift) + start : start.substring(shift);
    Matcher profile = FIRST_PROFILE.matcher(text);
    if (text.length() < DemHeader.OLD_LENGTH || !profile.find(DemHeader.OLD_LENGTH)) {
      throw text.length() < 2 * RECORD_BYTES
          ? UnreadableFileException.cutShort("before its heights")
          : UnreadableFileException.damaged("no profile of heights follows its header");
    }
    this.header = DemHeader.parse(text.substring(0, profile.start()));
    this.firstProfile = shift + profile.start();
    // In a file of fixed records, the bytes between a profile's end and the next record are
    // leftovers, and must be skipped.
    this.fixedRecords =
        profile.start() == RECORD_BYTES
            && StringUtils.containsNone(text.substring(RECORD_BYTES - 2).trim(), '\r', '\n');
  }

  public static boolean matches(String start) {
    return DemHeader.shift(start).isPresent();
  }

  public static Raster open(InputFile file) throws IOException {
    return new UsgsDem(file).raster();
  }

  private Raster raster() throws IOException {
    Profiles profiles = profiles();
    int rows = profiles.heights().get(0).length;
    double scale = header.coordinateScale();
    Lattice lattice =
        Lattice.northUp(
            profiles.west() * scale,
            (profiles.south() + (rows - 1) * header.cellY()) * scale,
            header.cellX() * scale,
            header.cellY() * scale);
    // A soft reference, so that in a mosaic of many tiles those not yet read can be dropped when
    // memory is short, and parsed again.
    var kept = new SoftReference<>(profiles);
    return new Raster(
        "USGS ASCII DEM",
        file.text(TITLE_LENGTH),
        header.profiles(),
        rows,
        new Georeference(Optional.of(lattice), header::coordinateSystem),
        ValueEncoding.unscaled(SampleType.FLOAT32, VOID, Optional.of(header.heightUnit())),
        window -> {
          Profiles held = kept.get();
          return new ProfileRows((held == null ? profiles() : held).heights(), window);
        });
  }

  private Profiles profiles() throws IOException {
    // A quadrangle's corners fall between posts, which stand at multiples of the spacing.
    double step = header.cellY();
    double south =
        header.isGeographic() ? header.south() : Math.floor(header.south() / step) * step;
    double north = header.isGeographic() ? header.north() : Math.ceil(header.north() / step) * step;
    long rows = Math.round((north - south) / step) + 1;
    InputLimits.checkGrid(header.profiles(), rows, InputLimits.MOST_CELLS_AT_ONCE);
    float[][] heights = new float[header.profiles()][];
    double west = header.west();
    int column = 0;
    try (InputStream in = Files.newInputStream(file.path())) {
      var scanner = new DemScanner(in);
      scanner.skipTo(firstProfile);
      for (; column < heights.length; column++) {
        ProfileHeader profile = ProfileHeader.read(scanner);
        if (column == 0 && !header.isGeographic()) {
          west = profile.x();
          south = onPosts(south, profile.y());
        }
        long first = Math.round((profile.y() - south) / step);
        heights[column] = heights(scanner, profile, first, (int) rows);
        if (fixedRecords) {
          scanner.skipTo(
              scanner.position() + Math.floorMod(firstProfile - scanner.position(), RECORD_BYTES));
        }
      }
    } catch (EOFException e) {
      throw UnreadableFileException.cutShort(
          column == 0 ? "before its heights" : "after profile " + column + " of " + heights.length);
    }
    return new Profiles(List.of(heights), west, south);
  }

  /** Moves the first row by up to half a cell, for files whose posts are not at multiples. */
  private double onPosts(double south, double postY) {
    return south + Math.IEEEremainder(postY - south, header.cellY());
  }

  private float[] heights(DemScanner scanner, ProfileHeader profile, long first, int rows)
      throws IOException {
    float[] heights = new float[rows];
    int[] values = scanner.nextInts(profile.count());
    // Posts that lie outside the header's corners are dropped.
    int start = (int) Math.max(-profile.count(), Math.min(rows, first));
    int from = Math.max(0, start);
    int to = Math.min(rows, start + profile.count());
    Arrays.fill(heights, 0, from, Float.NaN);
    Arrays.fill(heights, to, rows, Float.NaN);
    double step = header.heightStep();
    boolean scaled = step != 1 || profile.base() != 0;
    for (int row = from; row < to; row++) {
      int value = values[row - start];
      heights[row] =
          scaled && !isMarker(value) ? (float) (value * step + profile.base()) : (float) value;
    }
    return heights;
  }

  /**
   * Whether a value marks a void, by the standard or in practice. Such a value must not be scaled
   * into a height.
   */
  private static boolean isMarker(int value) {
    return value == VOID || value == Short.MIN_VALUE || value == -32_000;
  }

  /** The start of a record B: where the first post is, and the height that values are above. */
  private record ProfileHeader(int count, double x, double y, double base) {
    static ProfileHeader read(DemScanner scanner) throws IOException {
      scanner.nextInt();
      scanner.nextInt();
      int count = Math.max(0, scanner.nextInt());
      scanner.nextInt();
      var profile =
          new ProfileHeader(count, scanner.nextReal(), scanner.nextReal(), scanner.nextReal());
      // The lowest and highest heights of the profile.
      scanner.nextField();
      scanner.nextField();
      return profile;
    }
  }
}
