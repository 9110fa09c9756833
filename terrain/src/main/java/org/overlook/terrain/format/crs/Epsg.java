package org.overlook.terrain.format.crs;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import javax.measure.Unit;
import javax.measure.quantity.Length;
import org.geotools.api.referencing.FactoryException;
import org.geotools.api.referencing.crs.CoordinateReferenceSystem;
import org.geotools.api.referencing.crs.GeographicCRS;
import org.geotools.api.referencing.datum.GeodeticDatum;
import org.geotools.api.referencing.operation.Conversion;
import org.geotools.api.referencing.operation.CoordinateOperation;
import org.geotools.referencing.CRS;
import org.geotools.referencing.ReferencingFactoryFinder;
import org.geotools.referencing.crs.DefaultGeographicCRS;
import org.geotools.referencing.operation.projection.MapProjection;
import org.geotools.util.logging.LoggerFactory;
import org.geotools.util.logging.Logging;
import si.uom.SI;

/** The EPSG's register of coordinate systems, as GeoTools holds it. Its first use takes seconds. */
public final class Epsg {
  public static final int WGS84 = 4326;
  public static final int WGS72 = 4322;
  public static final int NAD27 = 4267;
  public static final int NAD83 = 4269;
  public static final int OLD_HAWAIIAN = 4135;
  public static final int PUERTO_RICO = 4139;

  /** Kept in a field, because a logger that is garbage collected loses its level. */
  private static final List<Logger> SILENCED =
      Stream.of("org.geotools", "hsqldb.db", "org.hsqldb", "java.util.prefs", "tech.units")
          .map(Logger::getLogger)
          .toList();

  /**
   * GeoTools starts on its own thread, where a cancelled read cannot interrupt it and leave it
   * broken.
   */
  private static final CompletableFuture<Void> STARTED =
      CompletableFuture.runAsync(Epsg::open, work -> new Thread(work, "GeoTools start").start());

  private Epsg() {}

  /**
   * Waits until GeoTools has started and its logging is off. Call it before any other use of
   * GeoTools.
   */
  static void start() {
    STARTED.join();
  }

  private static void open() {
    System.setProperty("hsqldb.reconfig_logging", "false");
    SILENCED.forEach(logger -> logger.setLevel(Level.OFF));
    Logging.ALL.setLoggerFactory((LoggerFactory<?>) null);
    MapProjection.SKIP_SANITY_CHECKS = true;
    try {
      CRS.decode("EPSG:" + WGS84);
    } catch (FactoryException e) {
      throw new IllegalStateException("GeoTools cannot open its EPSG database", e);
    }
  }

  public static CoordinateReferenceSystem system(int code) throws FactoryException {
    start();
    return CRS.decode("EPSG:" + code);
  }

  static GeographicCRS geographic(int code) throws FactoryException {
    if (system(code) instanceof GeographicCRS geographic) {
      return geographic;
    }
    throw new FactoryException("EPSG:" + code + " is not in latitude and longitude");
  }

  /** Latitude and then longitude, in degrees from a datum's own meridian. */
  static GeographicCRS degreesOn(GeodeticDatum datum) throws FactoryException {
    return new DefaultGeographicCRS(
        "Latitude and longitude", datum, geographic(WGS84).getCoordinateSystem());
  }

  static CoordinateOperation operation(int code) throws FactoryException {
    start();
    return ReferencingFactoryFinder.getCoordinateOperationAuthorityFactory("EPSG", null)
        .createCoordinateOperation("EPSG:" + code);
  }

  /** A map projection with its parameters, such as one zone of UTM, apart from any datum. */
  static Conversion projection(int code) throws FactoryException {
    if (operation(code) instanceof Conversion conversion) {
      return conversion;
    }
    throw new FactoryException("EPSG:" + code + " is not a projection");
  }

  /** What a vertical system, such as NAVD88 in feet, says of heights. */
  static VerticalSystem vertical(int code) {
    try {
      return VerticalSystem.of(system(code));
    } catch (FactoryException e) {
      return VerticalSystem.UNSTATED;
    }
  }

  /**
   * The length of a unit, such as Clarke's foot. Empty if the code is not that of a unit of length.
   */
  static Optional<Double> metresIn(int unitCode) {
    start();
    try {
      return Optional.of(
              metresIn(
                  ReferencingFactoryFinder.getCSAuthorityFactory("EPSG", null)
                      .createUnit("EPSG:" + unitCode)))
          .filter(Double::isFinite);
    } catch (FactoryException e) {
      return Optional.empty();
    }
  }

  /** The length of a unit in metres; NaN for an angle. */
  static double metresIn(Unit<?> unit) {
    return unit.isCompatible(SI.METRE)
        ? unit.asType(Length.class).getConverterTo(SI.METRE).convert(1.0)
        : Double.NaN;
  }
}
