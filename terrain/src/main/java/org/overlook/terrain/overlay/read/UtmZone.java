package org.overlook.terrain.overlay.read;

import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Reads a table's UTM zone, such as 10, 10N, 10T or 19 South. */
final class UtmZone {
  private static final int NORTH_CODES = 32_600;
  private static final int SOUTH_CODES = 32_700;
  private static final Pattern ZONE =
      Pattern.compile("(?:UTM)?(?:ZONE)?(0?[1-9]|[1-5]\\d|60)([C-HJ-NP-X]|NORTH|SOUTH)?");

  /** The latitude band S runs from 32°N to 40°N. */
  private static final double BAND_S_LEAST_METRES = 3_540_000;

  private static final double BAND_S_MOST_METRES = 4_440_000;

  private UtmZone() {}

  /** The EPSG code of a zone on WGS84. */
  static int code(int zone, boolean south) {
    return (south ? SOUTH_CODES : NORTH_CODES) + zone;
  }

  /** The EPSG code for a cell; empty if it holds no zone. */
  static Optional<String> system(String cell, double northing, FeatureCollector found) {
    Matcher zone = ZONE.matcher(StringUtils.deleteWhitespace(cell).toUpperCase(Locale.ROOT));
    if (!zone.matches()) {
      return Optional.empty();
    }
    String letters = Objects.requireNonNullElse(zone.group(2), "");
    boolean mayBeBandS = northing > BAND_S_LEAST_METRES && northing < BAND_S_MOST_METRES;
    boolean south = letters.matches("[C-M]|S|SOUTH");
    if (letters.isEmpty() || (letters.equals("S") && mayBeBandS)) {
      south = found.terrain().flatMap(TerrainHint::isSouth).orElse(false);
      found.notice(
          "Its UTM zones were taken to be " + (south ? "south" : "north") + " of the equator.");
    }
    found.notice("Its UTM zones were taken to be on WGS84.");
    return Optional.of("EPSG:" + code(Integer.parseInt(zone.group(1)), south));
  }
}
