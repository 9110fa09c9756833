package org.overlook.terrain.format.crs;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.geotools.api.referencing.FactoryException;
import org.geotools.api.referencing.crs.GeographicCRS;
import org.geotools.api.referencing.datum.GeodeticDatum;
import org.geotools.api.referencing.operation.Conversion;
import org.geotools.referencing.crs.DefaultGeographicCRS;
import org.geotools.referencing.datum.BursaWolfParameters;
import org.geotools.referencing.datum.DefaultGeodeticDatum;
import org.overlook.terrain.geo.HeightUnit;

/**
 * Builds the coordinate system of a GeoTIFF from its keys. GeoTools does the work, except in the
 * cases that it misreads: it drops a datum's stated shift, and for a projection that is spelled out
 * it drops some parameters and takes false eastings in feet for metres.
 */
public final class GeoKeySystem {
  private static final int MODEL_TYPE = 1024;
  private static final int CITATION = 1026;
  private static final int GEOGRAPHIC = 2048;
  private static final int DATUM = 2050;
  private static final int ELLIPSOID = 2056;
  private static final int SEMI_MAJOR = 2057;

  private static final int TO_WGS84 = 2062;
  private static final int PROJECTED = 3072;
  private static final int PROJECTED_CITATION = 3073;
  private static final int PROJECTION = 3074;
  private static final int METHOD = 3075;
  private static final int LINEAR_UNIT = 3076;
  private static final int LINEAR_UNIT_SIZE = 3077;
  private static final int STANDARD_PARALLEL = 3078;

  private static final int MODEL_PROJECTED = 1;
  private static final int MODEL_GEOGRAPHIC = 2;
  private static final String ESRI_PREFIX = "ESRI PE String = ";
  private static final int WGS84_ELLIPSOID = 7030;

  private static final Map<Integer, String> METHODS =
      Map.ofEntries(
          Map.entry(1, "Transverse_Mercator"),
          Map.entry(3, "Hotine_Oblique_Mercator"),
          Map.entry(7, "Mercator_1SP"),
          Map.entry(8, "Lambert_Conformal_Conic_2SP"),
          Map.entry(9, "Lambert_Conformal_Conic_1SP"),
          Map.entry(10, "Lambert_Azimuthal_Equal_Area"),
          Map.entry(11, "Albers_Conic_Equal_Area"),
          Map.entry(12, "Azimuthal_Equidistant"),
          Map.entry(13, "Equidistant_Conic"),
          Map.entry(14, "Stereographic"),
          Map.entry(15, "Polar_Stereographic"),
          Map.entry(16, "Oblique_Stereographic"),
          Map.entry(17, "Equidistant_Cylindrical"),
          Map.entry(18, "Cassini_Soldner"),
          Map.entry(22, "Polyconic"),
          Map.entry(24, "Sinusoidal"),
          Map.entry(9815, "Oblique_Mercator"));

  private final GeoKeys keys;

  public GeoKeySystem(GeoKeys keys) {
    this.keys = keys;
  }

  /** Empty if the keys name no system. */
  public Optional<CoordinateSystem> system() throws UnknownSystemException {
    try {
      return horizontal().map(system -> system.withVertical(vertical()));
    } catch (FactoryException | IllegalArgumentException e) {
      throw new UnknownSystemException(citation(), e);
    }
  }

  private VerticalSystem vertical() {
    VerticalSystem coded =
        keys.code(GeoKeys.VERTICAL).map(Epsg::vertical).orElse(VerticalSystem.UNSTATED);
    return new VerticalSystem(
        keys.code(GeoKeys.VERTICAL_UNIT)
            .flatMap(Epsg::metresIn)
            .flatMap(HeightUnit::ofLength)
            .or(coded::unit),
        coded.depths());
  }

  private Optional<CoordinateSystem> horizontal() throws FactoryException, UnknownSystemException {
    int model = keys.code(MODEL_TYPE).orElse(0);
    Optional<String> wkt =
        citations()
            .filter(text -> text.startsWith(ESRI_PREFIX))
            .map(text -> text.substring(ESRI_PREFIX.length()).replace("|", ""))
            .findFirst();
    if (model != MODEL_GEOGRAPHIC && keys.code(PROJECTED).isPresent()) {
      CoordinateSystem system = CoordinateSystem.epsg(keys.code(PROJECTED).get());
      return Optional.of(metresPerUnit().map(system::inUnitsOf).orElse(system));
    }
    if (wkt.isPresent()) {
      return Optional.of(SystemText.parse(wkt.get()));
    }
    if (keys.code(PROJECTION).isPresent() || keys.code(METHOD).isPresent()) {
      return Optional.of(projected().inUnitsOf(metresPerUnit().orElse(1.0)));
    }
    if (model == MODEL_GEOGRAPHIC
        || (model != MODEL_PROJECTED && keys.code(GEOGRAPHIC).isPresent())) {
      return Optional.of(CoordinateSystem.of(geographic()));
    }
    if (model == MODEL_PROJECTED) {
      throw new UnknownSystemException(citation());
    }
    return Optional.empty();
  }

  private String citation() {
    return citations().findFirst().orElse("unnamed").replace('|', ' ');
  }

  private Stream<String> citations() {
    return Stream.of(CITATION, PROJECTED_CITATION).map(keys::text).filter(it -> !it.isEmpty());
  }

  private Optional<Double> metresPerUnit() {
    return keys.code(LINEAR_UNIT).flatMap(Epsg::metresIn).or(() -> keys.number(LINEAR_UNIT_SIZE));
  }

  private CoordinateSystem projected() throws FactoryException, UnknownSystemException {
    if (keys.code(PROJECTION).isPresent()) {
      Conversion projection = Epsg.projection(keys.code(PROJECTION).get());
      return ZonedSystems.projected(geographic(), projection, projection.getName().getCode());
    }
    String method = METHODS.get(keys.code(METHOD).orElse(0));
    if (method == null) {
      return CoordinateSystem.of(keys.with(MODEL_TYPE, MODEL_PROJECTED).system());
    }
    Map<String, Double> values = parameters();
    double latitude = values.getOrDefault("latitude_of_origin", 0.0);
    if (method.equals("Mercator_1SP") && keys.number(STANDARD_PARALLEL).isPresent()) {
      method = "Mercator_2SP";
    } else if (method.equals("Polar_Stereographic") && Math.abs(latitude) != 90) {
      method = "Polar Stereographic (variant B)";
      values.put("standard_parallel_1", latitude);
    }
    return Projections.of(geographic(), method, values);
  }

  /**
   * The projection's parameters. Writers disagree on which key holds the origin (natural, false or
   * centre), so any of them is accepted.
   */
  private Map<String, Double> parameters() {
    double unit = metresPerUnit().orElse(1.0);
    Map<String, Double> values = new HashMap<>();
    keys.number(STANDARD_PARALLEL).ifPresent(v -> values.put("standard_parallel_1", v));
    keys.number(3079).ifPresent(v -> values.put("standard_parallel_2", v));
    // On other worlds, longitudes run to 360.
    double longitude = Math.IEEEremainder(keys.number(3080, 3084, 3088, 3095).orElse(0.0), 360);
    double latitude = keys.number(3081, 3085, 3089).orElse(0.0);
    values.put("central_meridian", longitude);
    values.put("longitude_of_center", longitude);
    values.put("latitude_of_origin", latitude);
    values.put("latitude_of_center", latitude);
    values.put("false_easting", unit * keys.number(3082, 3086, 3090).orElse(0.0));
    values.put("false_northing", unit * keys.number(3083, 3087, 3091).orElse(0.0));
    values.put("scale_factor", keys.number(3092, 3093).orElse(1.0));
    keys.number(3094).ifPresent(v -> values.put("azimuth", v));
    keys.number(3096, 3094).ifPresent(v -> values.put("rectified_grid_angle", v));
    return values;
  }

  /**
   * The geographic system. GeoTools needs keys that many files leave out, so they are filled in
   * first.
   */
  private GeographicCRS geographic() throws FactoryException {
    if (keys.code(GEOGRAPHIC).isPresent()) {
      return Epsg.geographic(keys.code(GEOGRAPHIC).get());
    }
    GeoKeys whole =
        keys.with(MODEL_TYPE, MODEL_GEOGRAPHIC)
            .with(GEOGRAPHIC, GeoKeys.USER_DEFINED)
            .with(DATUM, keys.code(DATUM).orElse(GeoKeys.USER_DEFINED))
            .with(
                ELLIPSOID,
                keys.code(ELLIPSOID)
                    .orElse(
                        keys.number(SEMI_MAJOR).isPresent()
                            ? GeoKeys.USER_DEFINED
                            : WGS84_ELLIPSOID));
    var system = (GeographicCRS) whole.system();
    return keys.code(DATUM).isPresent() || keys.numbers(TO_WGS84).length == 0
        ? system
        : withStatedShift(system);
  }

  private GeographicCRS withStatedShift(GeographicCRS system) {
    BursaWolfParameters shift = ShiftMethods.bursaWolf(keys.numbers(TO_WGS84));
    GeodeticDatum datum = system.getDatum();
    return new DefaultGeographicCRS(
        system.getName().getCode(),
        new DefaultGeodeticDatum(
            Map.of("name", datum.getName().getCode(), DefaultGeodeticDatum.BURSA_WOLF_KEY, shift),
            datum.getEllipsoid(),
            datum.getPrimeMeridian()),
        system.getCoordinateSystem());
  }
}
