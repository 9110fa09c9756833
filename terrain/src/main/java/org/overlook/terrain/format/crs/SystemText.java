package org.overlook.terrain.format.crs;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.geotools.api.referencing.FactoryException;
import org.geotools.referencing.CRS;
import org.overlook.terrain.geo.HeightUnit;

/** Reads a coordinate system from an EPSG code, from WKT, or from Arc/Info's keywords. */
public final class SystemText {
  private static final int LONGEST_TEXT = 20_000;
  private static final int MOST_BRACKETS = 200;
  private static final Pattern CODE =
      Pattern.compile("(?i)(?:(?:EPSG|ESRI)\\s*:?\\s*)?(\\d{4,6})(?:\\s*\\+\\s*(\\d{4,6}))?");
  private static final Pattern KEYWORDS = Pattern.compile("(?im)^\\h*+projection\\h+\\w");

  /** Esri puts the vertical system after the horizontal one, in a form of its own. */
  private static final Pattern ESRI_VERTICAL =
      Pattern.compile("(?is),\\s*VERTCS\\[.*UNIT\\[\"[^\"]*\",\\s*(\\d+(?:\\.\\d+)?).*");

  private static final Pattern ESRI_DOWN = Pattern.compile("(?i)\"Direction\",\\s*-1");

  private static final Pattern CLOSING_CODE =
      Pattern.compile("(?i)(?:ID|AUTHORITY)\\[\"EPSG\",\\s*\"?(\\d{4,6})\"?]\\s*]$");

  private static final Pattern MISPROJECTED =
      Pattern.compile("(?i)PROJECTION\\[\"(Behrmann|Cylindrical_Equal_Area)");
  private static final Pattern WEB_MERCATOR =
      Pattern.compile("(?i)(web|pseudo).mercator|mercator_auxiliary_sphere|proj=merc [^\"]*@null");

  private SystemText() {}

  public static CoordinateSystem parse(String definition) throws UnknownSystemException {
    String text = definition.strip();
    if (text.length() > LONGEST_TEXT
        || text.chars().filter(c -> c == '[' || c == '(').count() > MOST_BRACKETS) {
      throw new UnknownSystemException(text);
    }
    Matcher code = CODE.matcher(text);
    if (code.matches()) {
      return CoordinateSystem.epsg(Integer.parseInt(code.group(1)))
          .withVertical(
              code.group(2) == null
                  ? VerticalSystem.UNSTATED
                  : Epsg.vertical(Integer.parseInt(code.group(2))));
    }
    if (KEYWORDS.matcher(text).find()) {
      return new KeywordPrj(text).system();
    }
    Matcher vertical = ESRI_VERTICAL.matcher(text);
    if (vertical.find()) {
      return wkt(text.substring(0, vertical.start()))
          .withVertical(
              new VerticalSystem(
                  HeightUnit.ofLength(Double.parseDouble(vertical.group(1))),
                  ESRI_DOWN.matcher(vertical.group()).find()));
    }
    return wkt(text);
  }

  static CoordinateSystem wkt(String text) throws UnknownSystemException {
    Epsg.start();
    // GeoTools would read Web Mercator's parameters as the ellipsoidal Mercator, which is 20 km
    // out.
    if (text.startsWith("PROJCS") && WEB_MERCATOR.matcher(text).find()) {
      return CoordinateSystem.epsg(3857);
    }
    try {
      if (MISPROJECTED.matcher(text).find()) {
        throw new FactoryException("GeoTools puts this projection hundreds of kilometres out");
      }
      return CoordinateSystem.of(CRS.parseWKT(WktDialects.standardised(text)));
    } catch (FactoryException | RuntimeException e) {
      // GeoTools reads only the first version of WKT, but the second usually ends with a code.
      Matcher code = CLOSING_CODE.matcher(text);
      if (code.find()) {
        return CoordinateSystem.epsg(Integer.parseInt(code.group(1)));
      }
      throw new UnknownSystemException(text.replaceFirst("(?s)^\\w+\\[\"([^\"]*)\".*", "$1"), e);
    }
  }
}
