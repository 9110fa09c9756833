package org.overlook.terrain.overlay.read;

import java.text.Normalizer;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.overlook.terrain.download.PlaceText;
import org.overlook.terrain.geo.Place;

/** Reads latitudes and longitudes as they stand in the cells of a spreadsheet. */
final class AngleParser {
  private static final int LONGEST = 60;
  private static final Pattern DECIMAL =
      Pattern.compile("[-+]?(\\d++([.,]\\d*+)?|[.,]\\d++)([eE][-+]?\\d++)?");

  /** A number with thousands separators, which is too large to be an angle. */
  private static final Pattern THOUSANDS =
      Pattern.compile("-?\\d{1,3}((,\\d{3})+\\.\\d+|(,\\d{3}){2,})");

  private static final Pattern SPACED_THOUSANDS =
      Pattern.compile("-?\\d{1,3}( \\d{3})+([.,]\\d+)?");

  private static final Pattern ACCOUNTANTS_MINUS =
      Pattern.compile("^\\(([\\d.,]+)\\)$|^([\\d.,]+)-$");

  /** As GNIS writes 48°12′28″N: 481228N. */
  private static final Pattern PACKED =
      Pattern.compile("^(\\d{2,3})(\\d\\d)(\\d\\d(?:\\.\\d+)?)([NSEW])$");

  private AngleParser() {}

  /**
   * Parses a cell as degrees; NaN if it holds no angle. A plain number may be of any size, such as
   * a northing.
   */
  static double degrees(String cell) {
    if (cell.length() > LONGEST) {
      return Double.NaN;
    }
    String text = DECIMAL.matcher(cell).matches() ? cell : plain(cell);
    if (DECIMAL.matcher(text).matches()) {
      return Double.parseDouble(text.replace(',', '.'));
    } else if (THOUSANDS.matcher(text).matches()) {
      return Double.parseDouble(text.replace(",", ""));
    } else if (SPACED_THOUSANDS.matcher(text).matches()) {
      return Double.parseDouble(text.replace(" ", "").replace(',', '.'));
    }
    // PlaceText parses pairs, so pair the angle with a zero. It comes out as the latitude or the
    // longitude, by its letter.
    return pair("0;" + text)
        .map(at -> at.latitudeDegrees() + at.longitudeDegrees())
        .orElse(Double.NaN);
  }

  /** Parses a cell that holds both a latitude and a longitude. */
  static Optional<Place> pair(String cell) {
    try {
      return Optional.of(PlaceText.parse(cell));
    } catch (IllegalArgumentException e) {
      return Optional.empty();
    }
  }

  /**
   * Normalises an angle's symbols. U+FFFD is taken for a degree sign that some program failed to
   * decode.
   */
  private static String plain(String cell) {
    String marked = StringUtils.replaceChars(cell, "º˚\ufffd−–´", "°°°--'");
    String text =
        StringUtils.stripStart(Normalizer.normalize(marked, Normalizer.Form.NFKC).strip(), "'");
    return PACKED
        .matcher(ACCOUNTANTS_MINUS.matcher(text).replaceFirst("-$1$2"))
        .replaceFirst("$1 $2 $3 $4");
  }
}
