package org.overlook.terrain.overlay.read;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.overlook.terrain.overlay.OverlayLimits;

/**
 * The columns of a table that make up one angle: degrees, and perhaps minutes and seconds. Each is
 * an index, or {@link #NONE}.
 *
 * @param hemispheres columns that may hold N, S, E or W
 */
record AngleColumns(Axis axis, int degrees, int minutes, int seconds, List<Integer> hemispheres) {
  private static final int NONE = -1;
  private static final String MINUTES = "(dec|decimal)?(m|mm|min|mins|minutes?|minutos|minuten)";
  private static final String SECONDS =
      "(dec|decimal)?(s|ss|secs?|sek|seconde?s?|segundos|sekunden)";
  private static final String HEMISPHERE =
      "n(or)?s|s(or)?n|e(or)?w|w(or)?e|eo|north(or)?south|east(or)?west|hem|hemi|hemisphere";

  /**
   * Headings that mean a hemisphere only beside an angle. Alone they may mean something else, such
   * as the direction of a dip.
   */
  private static final String PERHAPS_HEMISPHERE = "h|dir|direction|ref|card|cardinal|";

  private static final Pattern PART =
      Pattern.compile(
          "d|dd|deg|degrees?|"
              + String.join("|", MINUTES, SECONDS, HEMISPHERE, PERHAPS_HEMISPHERE));

  /** Latitude or longitude: how headings name it, and the words for its two sides. */
  enum Axis {
    LATITUDE("(gps)?(lat|latitude?|breite)", "n|north|nord|norte", "s|south|sud|sur"),
    LONGITUDE("(gps)?(lon|long|lng|longitude?|lange)", "e|east|est|este", "w|west|ouest|oeste");

    private final String names;
    private final Pattern positive;
    private final Pattern negative;

    Axis(String names, String positive, String negative) {
      this.names = names;
      this.positive = Pattern.compile(positive, Pattern.CASE_INSENSITIVE);
      this.negative = Pattern.compile(negative, Pattern.CASE_INSENSITIVE);
    }
  }

  static AngleColumns of(Axis axis, FeatureAttributes featureAttributes) {
    List<String> keys = featureAttributes.headings().stream().map(AngleColumns::key).toList();
    int latitude = featureAttributes.index(ColumnRole.LATITUDE);
    int longitude = featureAttributes.index(ColumnRole.LONGITUDE);
    int degrees = axis == Axis.LATITUDE ? latitude : longitude;
    // Beside "lat max", "lat min" is the edge of a box and not minutes of latitude.
    boolean isBox = named(axis, "max", keys) != NONE;
    int minutes = isBox ? NONE : part(axis, MINUTES, degrees, keys);
    int seconds = minutes == NONE ? NONE : part(axis, SECONDS, minutes, keys);
    List<Integer> hemispheres = new ArrayList<>();
    hemispheres.add(named(axis, HEMISPHERE + "|" + StringUtils.chop(PERHAPS_HEMISPHERE), keys));
    Pattern hemisphere = Pattern.compile("(" + HEMISPHERE + ")\\d?");
    IntStream.range(0, keys.size())
        .filter(i -> hemisphere.matcher(keys.get(i)).matches())
        .forEach(hemispheres::add);
    int last = Math.max(degrees, Math.max(minutes, seconds));
    int other = axis == Axis.LATITUDE ? longitude : latitude;
    if (mayBeHemisphere(last + 1, keys) && mayBeHemisphere(other + last - degrees + 1, keys)) {
      hemispheres.add(last + 1);
    }
    return new AngleColumns(
        axis, degrees, minutes, seconds, hemispheres.stream().filter(i -> i != NONE).toList());
  }

  /** Whether a row is the second of a header, as "deg, min, sec" is under "Latitude". */
  static boolean namesParts(List<String> row) {
    List<String> keys = row.stream().map(AngleColumns::key).toList();
    return keys.stream().allMatch(PART.asMatchPredicate())
        && keys.stream().filter(key -> key.matches(MINUTES)).count() == 2;
  }

  /** Unlike {@link ColumnRole#key}, this keeps what is in brackets, and spells out ′ and ″. */
  private static String key(String heading) {
    return StringUtils.stripAccents(
            StringUtils.left(heading, OverlayLimits.LONGEST_NAME)
                .replaceAll("''|[\"″”]", "sec")
                .replaceAll("['′’]", "min"))
        .toLowerCase(Locale.ROOT)
        .replaceAll("[^a-z0-9]+", "");
  }

  /**
   * Finds the column of minutes or seconds: one such as "Lat min", or a bare "Min" straight after
   * the part before.
   */
  private static int part(Axis axis, String names, int before, List<String> keys) {
    int named = named(axis, names, keys);
    if (named != NONE && named != before) {
      return named;
    }
    boolean follows =
        before != NONE
            && before + 1 < keys.size()
            && keys.get(before + 1).matches("(" + names + ")\\d?");
    return follows ? before + 1 : NONE;
  }

  private static int named(Axis axis, String part, List<String> keys) {
    Pattern either =
        Pattern.compile("%1$s(%2$s)(dec|decimal)?|(%2$s)%1$s".formatted(axis.names, part));
    return IntStream.range(0, keys.size())
        .filter(i -> either.matcher(keys.get(i)).matches())
        .findFirst()
        .orElse(NONE);
  }

  private static boolean mayBeHemisphere(int column, List<String> keys) {
    return column >= keys.size() || keys.get(column).matches("(" + PERHAPS_HEMISPHERE + ")\\d?");
  }

  /** Its columns other than the degrees. */
  Stream<Integer> parts() {
    return Stream.concat(Stream.of(minutes, seconds), hemispheres.stream());
  }

  boolean hasMinutes() {
    return minutes != NONE;
  }

  /** The angle in a row; NaN if its parts cannot be read, or disagree on its sign. */
  double read(List<String> row) {
    String first = cell(degrees, row);
    double whole = AngleParser.degrees(first);
    double size = Math.abs(whole);
    boolean negative = Math.copySign(1, whole) < 0 || (whole == 0 && first.matches("[-−].*"));
    if (hasMinutes() && size == Math.rint(size)) {
      for (int part = 1; part <= 2; part++) {
        String text = cell(part == 1 ? minutes : seconds, row);
        double value = sixtieths(text);
        size += Math.abs(value) / Math.pow(60, part);
        negative |= value < 0 || isSide(axis.negative, text.replaceAll("\\P{Alpha}", ""));
      }
    }
    // A value above 360 is a northing or an easting, and a letter beside it belongs to its UTM
    // zone.
    Optional<Boolean> lettered = isNegativeSide(row).filter(it -> Math.abs(whole) <= 360);
    if (lettered.equals(Optional.of(false)) && negative) {
      return Double.NaN;
    }
    return lettered.orElse(negative) ? -size : size;
  }

  /** Whether the row has a letter for this angle in a column of its own. */
  boolean hasHemisphere(List<String> row) {
    return isNegativeSide(row).isPresent();
  }

  /** Whether the row's letter is S or W; empty if it has none. */
  Optional<Boolean> isNegativeSide(List<String> row) {
    for (int column : hemispheres) {
      // A lone O is the Ouest or Oeste of the languages that write E for east.
      String text = cell(column, row).replaceAll("^\\W+|\\W+$", "").replaceFirst("(?i)^o$", "W");
      List<String> sides =
          text.matches("(?i)[ns]\\W?[ew]")
              ? List.of(StringUtils.left(text, 1), StringUtils.right(text, 1))
              : List.of(text);
      for (String side : sides) {
        if (isSide(axis.negative, side) || isSide(axis.positive, side)) {
          return Optional.of(isSide(axis.negative, side));
        }
      }
    }
    return Optional.empty();
  }

  private static boolean isSide(Pattern side, String text) {
    return side.matcher(text).matches();
  }

  /**
   * Parses minutes or seconds, which may end with their symbol or a letter. An empty cell is zero.
   */
  private static double sixtieths(String cell) {
    String number = StringUtils.stripEnd(cell, "'\"′″’” NSEWnsew");
    double value = number.isEmpty() ? 0 : AngleParser.degrees(number);
    return Math.abs(value) <= 60 ? value : Double.NaN;
  }

  private static String cell(int column, List<String> row) {
    return column >= 0 && column < row.size() ? row.get(column) : "";
  }
}
