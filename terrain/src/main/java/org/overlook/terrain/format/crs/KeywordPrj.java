package org.overlook.terrain.format.crs;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.geotools.api.referencing.FactoryException;
import org.overlook.terrain.geo.HeightUnit;

/**
 * Arc/Info's form of a .prj file: lines such as "Projection UTM" and "Zone 10", then "Parameters"
 * and one value a line, with angles in degrees, minutes and seconds.
 */
final class KeywordPrj {
  private static final List<String> CONIC =
      List.of(
          "standard_parallel_1",
          "standard_parallel_2",
          "central_meridian",
          "latitude_of_origin",
          "false_easting",
          "false_northing");
  private static final List<String> TRANSVERSE =
      List.of(
          "scale_factor",
          "central_meridian",
          "latitude_of_origin",
          "false_easting",
          "false_northing");
  private static final Map<String, Integer> DATUMS =
      Map.ofEntries(
          Map.entry("NAD27", Epsg.NAD27),
          Map.entry("NAD83", Epsg.NAD83),
          Map.entry("WGS72", Epsg.WGS72),
          Map.entry("WGS84", Epsg.WGS84),
          Map.entry("OLDHAWAIIAN", Epsg.OLD_HAWAIIAN),
          Map.entry("EUR", 4230),
          Map.entry("ED50", 4230),
          Map.entry("GDA94", 4283),
          Map.entry("CLARKE1866", Epsg.NAD27),
          Map.entry("GRS80", Epsg.NAD83),
          Map.entry("GRS1980", Epsg.NAD83));
  private static final double SOUTHERN_FALSE_NORTHING = 10_000_000;

  private final Map<String, String> keywords = new HashMap<>();
  private final List<String> parameters = new ArrayList<>();

  KeywordPrj(String text) {
    for (String line : text.toUpperCase(Locale.ROOT).lines().toList()) {
      String content = line.replaceFirst("/\\*.*", "").strip();
      String[] words = content.split("\\s+", 2);
      if (content.matches("[-+.\\d].*")) {
        parameters.add(content);
      } else if (words.length == 2) {
        keywords.put(words[0], words[1]);
      }
    }
  }

  CoordinateSystem system() throws UnknownSystemException {
    String projection = word("PROJECTION");
    try {
      CoordinateSystem system =
          switch (projection) {
            case "GEOGRAPHIC" -> CoordinateSystem.epsg(datum());
            case "UTM" -> ZonedSystems.utm(datum(), utmZone());
            case "STATEPLANE" ->
                ZonedSystems.statePlane(datum(), Integer.parseInt(word("FIPSZONE")));
            case "ALBERS" -> projected("Albers_Conic_Equal_Area", CONIC);
            case "LAMBERT" -> projected("Lambert_Conformal_Conic_2SP", CONIC);
            case "TRANSVERSE" -> projected("Transverse_Mercator", TRANSVERSE);
            default -> throw new UnknownSystemException(projection);
          };
      return inUnits(system).withVertical(VerticalSystem.heightsIn(unit(word("ZUNITS"))));
    } catch (FactoryException | NumberFormatException e) {
      throw new UnknownSystemException(projection, e);
    }
  }

  private CoordinateSystem inUnits(CoordinateSystem system) {
    return word("UNITS").equals("DS")
        ? system.inArcSeconds()
        : unit(word("UNITS")).map(unit -> system.inUnitsOf(unit.metres())).orElse(system);
  }

  /** Arc/Info's foot is the survey foot, and a number is how many units make a metre. */
  private static Optional<HeightUnit> unit(String word) {
    if (word.matches("\\d+(\\.\\d*)?")) {
      return HeightUnit.ofLength(1 / Double.parseDouble(word));
    }
    return word.equals("FEET") ? Optional.of(HeightUnit.US_SURVEY_FEET) : HeightUnit.named(word);
  }

  private int datum() throws UnknownSystemException {
    String name = word(keywords.containsKey("DATUM") ? "DATUM" : "SPHEROID").replace("_", "");
    // With neither, Arc/Info means the Clarke 1866 spheroid.
    Integer code = name.isEmpty() ? Integer.valueOf(Epsg.NAD27) : DATUMS.get(name);
    if (code == null) {
      throw new UnknownSystemException("datum " + name);
    }
    return code;
  }

  private int utmZone() {
    int zone = Integer.parseInt(word("ZONE"));
    boolean south =
        keywords.containsKey("YSHIFT")
            && Double.parseDouble(word("YSHIFT")) == SOUTHERN_FALSE_NORTHING;
    return south ? -Math.abs(zone) : zone;
  }

  private CoordinateSystem projected(String method, List<String> names)
      throws FactoryException, UnknownSystemException {
    if (parameters.size() < names.size()) {
      throw new UnknownSystemException(method);
    }
    Map<String, Double> values = new HashMap<>();
    for (int i = 0; i < names.size(); i++) {
      values.put(names.get(i), value(parameters.get(i)));
    }
    return Projections.of(Epsg.geographic(datum()), method, values);
  }

  private static double value(String line) {
    double value = 0;
    double weight = 1;
    for (String part : line.split("\\s+", 3)) {
      value += Math.abs(Double.parseDouble(part)) / weight;
      weight *= 60;
    }
    return line.startsWith("-") ? -value : value;
  }

  private String word(String keyword) {
    return keywords.getOrDefault(keyword, "").split("\\s", 2)[0];
  }
}
