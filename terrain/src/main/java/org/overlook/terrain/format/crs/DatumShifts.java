package org.overlook.terrain.format.crs;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.geotools.api.referencing.FactoryException;
import org.geotools.api.referencing.IdentifiedObject;
import org.geotools.api.referencing.crs.GeographicCRS;
import org.geotools.api.referencing.datum.Ellipsoid;
import org.geotools.api.referencing.datum.GeodeticDatum;
import org.geotools.api.referencing.datum.PrimeMeridian;
import org.geotools.api.referencing.operation.MathTransform;
import org.geotools.referencing.CRS;
import org.geotools.referencing.datum.DefaultGeodeticDatum;
import org.geotools.referencing.operation.transform.ConcatenatedTransform;
import org.geotools.referencing.operation.transform.IdentityTransform;
import org.overlook.terrain.format.crs.DatumRegister.Shift;
import org.overlook.terrain.geo.Body;
import org.overlook.terrain.geo.Place;
import si.uom.NonSI;

/**
 * Picks the shift from a datum to WGS84. An old datum has many, each fitted to one region; left to
 * itself, GeoTools takes the most accurate wherever it applies, which for NAD27 is Cuba's.
 */
final class DatumShifts {
  private static final double SAME_ELLIPSOID_METRES = 5;

  /** A cache, since building a shift takes as long as reading a small file. */
  private static final Map<List<Shift>, MathTransform> BUILT = new ConcurrentHashMap<>();

  /**
   * Israel's two "intermediate" datums exist to keep the grid coordinates of Israel 1993, 78 m from
   * WGS84. The register inside GeoTools has no shift from them.
   */
  private static final Map<Integer, Integer> SAME_AS = Map.of(6983, 4141, 6990, 4141);

  private DatumShifts() {}

  /**
   * The transform to WGS84 from {@link Epsg#degreesOn} a system's datum. It picks the shift for the
   * ground near a place, which is given in those degrees.
   */
  static MathTransform toWgs84(GeographicCRS system, Place near) throws FactoryException {
    GeodeticDatum datum = system.getDatum();
    double meridian = meridianOf(datum);
    var place =
        new Place(
            near.latitudeDegrees(), Math.IEEEremainder(near.longitudeDegrees() + meridian, 360));
    Optional<List<Shift>> best = routesFrom(system).min(bestFor(place));
    MathTransform fromGreenwich;
    if (best.isPresent()) {
      fromGreenwich = along(best.get());
    } else if (statesShift(datum)) {
      fromGreenwich =
          ShiftMethods.toWgs84(datum, ((DefaultGeodeticDatum) datum).getBursaWolfParameters());
    } else {
      // With no shift given, latitudes stay as they are: moving them from a sphere would be 20 km
      // out.
      fromGreenwich = IdentityTransform.create(2);
    }
    return ConcatenatedTransform.create(ShiftMethods.offset(0, meridian), fromGreenwich);
  }

  static Body bodyOf(GeodeticDatum datum) {
    Ellipsoid shape = datum.getEllipsoid();
    return Body.shaped(radiusOf(datum), 1 - shape.getSemiMinorAxis() / shape.getSemiMajorAxis());
  }

  /**
   * Whether the datum's shift to WGS84 is known, or is small enough to ignore, as on modern
   * ellipsoids.
   */
  static boolean isPlaceable(GeographicCRS system) {
    GeodeticDatum datum = system.getDatum();
    return Math.abs(radiusOf(datum) - Body.EARTH.radiusMetres()) < SAME_ELLIPSOID_METRES
        || !bodyOf(datum).isEarth()
        || datum.getEllipsoid().isSphere()
        || statesShift(datum)
        || routesFrom(system).findAny().isPresent();
  }

  static double meridianOf(GeodeticDatum datum) {
    PrimeMeridian meridian = datum.getPrimeMeridian();
    return meridian
        .getAngularUnit()
        .getConverterTo(NonSI.DEGREE_ANGLE)
        .convert(meridian.getGreenwichLongitude());
  }

  private static double radiusOf(GeodeticDatum datum) {
    return datum.getEllipsoid().getSemiMajorAxis()
        * Epsg.metresIn(datum.getEllipsoid().getAxisUnit());
  }

  private static boolean statesShift(GeodeticDatum datum) {
    return bodyOf(datum).isEarth()
        && !datum.getEllipsoid().isSphere()
        && datum instanceof DefaultGeodeticDatum full
        && full.getBursaWolfParameters().length > 0;
  }

  /** The routes from a system to WGS84: one shift, or two by way of another datum. */
  private static Stream<List<Shift>> routesFrom(GeographicCRS system) {
    return codeOf(system)
        .map(code -> SAME_AS.getOrDefault(code, code))
        .filter(code -> code != Epsg.WGS84)
        .stream()
        .flatMap(code -> DatumRegister.shiftsFrom(code).stream())
        .flatMap(
            first ->
                first.target() == Epsg.WGS84
                    ? Stream.of(List.of(first))
                    : DatumRegister.shiftsFrom(first.target()).stream()
                        .filter(it -> it.target() == Epsg.WGS84)
                        .map(second -> List.of(first, second)));
  }

  /**
   * Orders routes by the nearness of their region, then by length, then by accuracy. Among equals
   * the newest shift wins, since it replaced the older ones.
   */
  private static Comparator<List<Shift>> bestFor(Place place) {
    return Comparator.<List<Shift>>comparingDouble(
            route ->
                route.stream().mapToDouble(it -> it.region().degreesTo(place)).max().orElseThrow())
        .thenComparingInt(List::size)
        .thenComparingDouble(route -> route.stream().mapToDouble(Shift::accuracyMetres).sum())
        .thenComparingInt(route -> -route.get(route.size() - 1).code())
        .thenComparingInt(route -> route.get(0).code());
  }

  /** The transform for a route of shifts. Its input is in degrees east of Greenwich. */
  private static MathTransform along(List<Shift> route) throws FactoryException {
    MathTransform known = BUILT.get(route);
    if (known != null) {
      return known;
    }
    GeographicCRS source = Epsg.geographic(route.get(0).source());
    MathTransform whole =
        ConcatenatedTransform.create(
            ShiftMethods.offset(0, -meridianOf(source.getDatum())),
            CRS.findMathTransform(Epsg.degreesOn(source.getDatum()), source, true));
    for (Shift shift : route) {
      whole = ConcatenatedTransform.create(whole, ShiftMethods.of(shift));
    }
    BUILT.put(route, whole);
    return whole;
  }

  /** The EPSG's system on a datum that a file gives by code, or only by one of its names. */
  private static Optional<Integer> codeOf(GeographicCRS system) {
    GeodeticDatum datum = system.getDatum();
    Optional<Integer> coded =
        codes(system)
            .filter(it -> it.matches("\\d{4,5}"))
            .map(Integer::valueOf)
            .filter(it -> hasEllipsoidOf(it, datum))
            .findFirst();
    return coded.or(
        () ->
            Stream.of(
                    codes(datum),
                    Stream.of(datum.getName().getCode(), system.getName().getCode()),
                    datum.getAlias().stream().map(it -> it.tip().toString()))
                .flatMap(names -> names)
                .flatMap(DatumRegister::systemsNamed)
                .filter(it -> hasEllipsoidOf(it, datum))
                .findFirst());
  }

  private static Stream<String> codes(IdentifiedObject object) {
    return object.getIdentifiers().stream()
        .filter(it -> "EPSG".equalsIgnoreCase(it.getCodeSpace()))
        .map(it -> it.getCode());
  }

  private static boolean hasEllipsoidOf(int system, GeodeticDatum datum) {
    try {
      return Math.abs(radiusOf(Epsg.geographic(system).getDatum()) - radiusOf(datum))
          < SAME_ELLIPSOID_METRES;
    } catch (FactoryException unknown) {
      return false;
    }
  }
}
