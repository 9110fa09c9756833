package org.overlook.terrain.format.crs;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Rewrites what Esri and GDAL say in WKT in their own ways, and GeoTools would refuse or misread.
 */
final class WktDialects {
  /** Where angles are in grads, GDAL and Esri still give the Paris meridian in degrees. */
  private static final Pattern PARIS_IN_DEGREES =
      Pattern.compile("(?i)(?<=\"Paris\",)2\\.337\\d*(?=.{0,40}UNIT\\[\"grad)");

  private static final Pattern KROVAK_TURN =
      Pattern.compile("(?i),\\s*PARAMETER\\[\"(X_Scale|Y_Scale|XY_Plane_Rotation)\",[^]]*]");
  private static final Pattern KROVAK_UNTURNED =
      Pattern.compile("(?i)\"XY_Plane_Rotation\",\\s*0(\\.0*)?]");
  private static final Pattern SOUTH_ORIENTATED =
      Pattern.compile("(?i)_South_Orientated(?=\"])|(?<=\"Scale_Factor\",)-");

  private static final Pattern MERIDIAN =
      Pattern.compile(
          "(?i)(?<=\"(?:central_meridian|longitude_of_center|longitude_of_origin)\",)\\d{3}(\\.\\d+)?(?=])");

  /** At a pole both axes run along meridians, which the first version of WKT cannot say. */
  private static final Pattern POLAR_AXES =
      Pattern.compile("(?i),\\s*AXIS\\[\"[^\"]*\",(NORTH|SOUTH)],\\s*AXIS\\[\"[^\"]*\",\\1]");

  private WktDialects() {}

  static String standardised(String wkt) {
    String text = PARIS_IN_DEGREES.matcher(wkt).replaceFirst("2.5969213");
    text = POLAR_AXES.matcher(text).replaceAll("");
    text =
        MERIDIAN
            .matcher(text)
            .replaceAll(
                east -> Double.toString(Math.IEEEremainder(Double.parseDouble(east.group()), 360)));
    if (text.contains("PROJECTION[\"Krovak\"]")) {
      String plain = KROVAK_TURN.matcher(text).replaceAll("");
      return KROVAK_UNTURNED.matcher(text).find() ? withAxes(plain, "SOUTH", "WEST") : plain;
    }
    Matcher southward = SOUTH_ORIENTATED.matcher(text);
    return southward.find() ? withAxes(southward.replaceAll(""), "WEST", "SOUTH") : text;
  }

  private static String withAxes(String wkt, String x, String y) {
    return wkt.contains("AXIS[")
        ? wkt
        : wkt.replaceFirst("]\\s*$", ",AXIS[\"X\"," + x + "],AXIS[\"Y\"," + y + "]]");
  }
}
