package org.overlook.terrain.format.usgs;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.overlook.terrain.format.crs.CoordinateSystem;
import org.overlook.terrain.format.crs.Epsg;
import org.overlook.terrain.format.crs.UnknownSystemException;
import org.overlook.terrain.format.crs.ZonedSystems;
import org.overlook.terrain.format.input.UnreadableFileException;
import org.overlook.terrain.geo.HeightUnit;

/**
 * Record A of a USGS DEM: fields at fixed places, in Fortran's notation. Coordinates are in the
 * file's ground unit.
 */
record DemHeader(
    int system,
    int zone,
    int groundUnit,
    int datum,
    HeightUnit heightUnit,
    double west,
    double south,
    double north,
    double cellX,
    double cellY,
    double heightStep,
    int profiles) {

  /** Where the original record ends. Later editions add fields, up to 1,024 bytes. */
  static final int OLD_LENGTH = 864;

  private static final int GEOGRAPHIC = 0;
  private static final int UTM = 1;
  private static final int STATE_PLANE = 2;
  private static final int RADIANS = 0;
  private static final int FEET = 1;

  private static final int CORNERS = 546;
  private static final int REAL_WIDTH = 24;

  private static final int CODES = 144;

  /** The level, pattern, system and zone; 15 projection parameters; and the two units. */
  private static final Pattern CODES_TO_UNITS =
      Pattern.compile(
          "[ \\d]{6} {5}[014][- \\d]{12}[-+.\\dDEde \0]{360} {5}[0-3] {5}[12][ \\d]{6}");

  /** The same, from writers that leave fields blank or do not keep them to the right. */
  private static final Pattern LOOSE_CODES =
      Pattern.compile(
          "[ \\d]{6}(?= *[014] )[ 014]{6}(?= {0,5}[-\\d])[- \\d]{12}[-+.\\dDEde \0]{24}");

  /**
   * How far the fields are from their places, because of a byte-order mark or a title that someone
   * has edited. Empty if the text does not start with this record.
   */
  static OptionalInt shift(String start) {
    for (int distance = 0; distance < CODES; distance++) {
      for (int shift : new int[] {distance, -distance}) {
        if (isAt(CODES_TO_UNITS, start, CODES + shift)) {
          return OptionalInt.of(shift);
        }
      }
    }
    return isAt(LOOSE_CODES, start, CODES) ? OptionalInt.of(0) : OptionalInt.empty();
  }

  private static boolean isAt(Pattern pattern, String text, int at) {
    return at < text.length() && pattern.matcher(text).region(at, text.length()).lookingAt();
  }

  /** The text is all that comes before the first profile. */
  static DemHeader parse(String text) throws UnreadableFileException {
    double[] corners = new double[8];
    for (int i = 0; i < corners.length; i++) {
      corners[i] = real(text, CORNERS + i * REAL_WIDTH, REAL_WIDTH);
    }
    double heightStep = real(text, 840, 12);
    var header =
        new DemHeader(
            (int) real(text, 156, 6),
            (int) real(text, 162, 6),
            (int) real(text, 528, 6),
            datum(text),
            real(text, 534, 6) == FEET ? HeightUnit.FEET : HeightUnit.METRES,
            Math.min(corners[0], corners[2]),
            Math.min(corners[1], corners[7]),
            Math.max(corners[3], corners[5]),
            real(text, 816, 12),
            real(text, 828, 12),
            heightStep == 0 ? 1 : heightStep,
            profiles(text));
    if (!(header.cellX > 0 && header.cellY > 0)) {
      throw UnreadableFileException.damaged("its header gives no cell size");
    }
    return header;
  }

  /** Some writers do not keep this last field to its place. */
  private static int profiles(String text) throws UnreadableFileException {
    Matcher count = Pattern.compile(" *(\\d{1,9})").matcher(text).region(858, text.length());
    if (!count.lookingAt()) {
      throw UnreadableFileException.damaged("its header does not say how many profiles it has");
    }
    return Integer.parseInt(count.group(1));
  }

  /** The horizontal datum's code follows the vertical one's at byte 890, or 3 early in CDED. */
  private static int datum(String text) {
    String fields = text.length() > 885 ? text.substring(885, Math.min(text.length(), 892)) : "";
    String code =
        fields.matches(" [1-3] [1-6] *")
            ? fields.substring(3, 4)
            : StringUtils.substring(fields, 5);
    return switch (code.replace('0', ' ').strip()) {
      case "2" -> Epsg.WGS72;
      case "3" -> Epsg.WGS84;
      case "4" -> Epsg.NAD83;
      case "5" -> Epsg.OLD_HAWAIIAN;
      case "6" -> Epsg.PUERTO_RICO;
      default -> Epsg.NAD27;
    };
  }

  private static double real(String text, int from, int width) throws UnreadableFileException {
    String field = text.substring(from, from + width).trim();
    return field.isEmpty() ? 0 : real(field);
  }

  static double real(String field) throws UnreadableFileException {
    try {
      double value = Double.parseDouble(field.replace('D', 'E').replace('d', 'E'));
      if (Double.isFinite(value)) {
        return value;
      }
      throw new NumberFormatException();
    } catch (NumberFormatException e) {
      throw UnreadableFileException.damaged("\"" + field + "\" stands where a number should");
    }
  }

  boolean isGeographic() {
    return system == GEOGRAPHIC;
  }

  /** What turns the file's coordinates into those of {@link #coordinateSystem}. */
  double coordinateScale() {
    if (!isGeographic()) {
      return 1;
    }
    return groundUnit == RADIANS ? Math.toDegrees(1) : 1.0 / 3600;
  }

  Optional<CoordinateSystem> coordinateSystem() throws UnknownSystemException {
    double unit = groundUnit == FEET ? HeightUnit.US_SURVEY_FEET.metres() : 1;
    return switch (system) {
      case GEOGRAPHIC -> Optional.of(CoordinateSystem.epsg(datum));
      case UTM -> Optional.of(ZonedSystems.utm(datum, zone).inUnitsOf(unit));
      case STATE_PLANE -> Optional.of(ZonedSystems.statePlane(datum, zone).inUnitsOf(unit));
      default -> throw new UnknownSystemException("USGS projection " + system);
    };
  }
}
