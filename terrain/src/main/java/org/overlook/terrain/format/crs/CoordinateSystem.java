package org.overlook.terrain.format.crs;

import java.util.Map;
import javax.measure.Unit;
import javax.measure.quantity.Angle;
import org.geotools.api.referencing.FactoryException;
import org.geotools.api.referencing.crs.CoordinateReferenceSystem;
import org.geotools.api.referencing.crs.GeographicCRS;
import org.geotools.api.referencing.crs.ProjectedCRS;
import org.geotools.api.referencing.operation.Projection;
import org.geotools.api.referencing.operation.TransformException;
import org.geotools.referencing.CRS;
import org.geotools.referencing.crs.DefaultProjectedCRS;
import org.geotools.referencing.cs.DefaultCartesianCS;
import org.geotools.referencing.operation.DefiningConversion;
import org.overlook.terrain.format.input.UnreadableFileException;
import org.overlook.terrain.geo.Body;
import org.overlook.terrain.geo.HeightUnit;
import si.uom.SI;

/** A horizontal coordinate system, and what its definition says of heights. */
public final class CoordinateSystem {
  private final String name;
  private final CoordinateReferenceSystem horizontal;
  private final double scale;
  private final VerticalSystem vertical;

  private CoordinateSystem(
      String name, CoordinateReferenceSystem horizontal, double scale, VerticalSystem vertical) {
    this.name = name;
    this.horizontal = horizontal;
    this.scale = scale;
    this.vertical = vertical;
  }

  static CoordinateSystem of(CoordinateReferenceSystem system) throws UnknownSystemException {
    CoordinateReferenceSystem horizontal = CRS.getHorizontalCRS(system);
    String name = system.getName().getCode().replace('_', ' ').strip();
    if (!(horizontal instanceof GeographicCRS || horizontal instanceof ProjectedCRS)) {
      throw new UnknownSystemException(name);
    }
    try {
      DatumShifts.bodyOf(Wgs84Transform.baseOf(horizontal).getDatum());
    } catch (IllegalArgumentException e) {
      throw new UnknownSystemException(name, e);
    }
    String code =
        system.getIdentifiers().stream().findFirst().map(id -> " (" + id + ")").orElse("");
    return new CoordinateSystem(name + code, horizontal, 1, VerticalSystem.of(system));
  }

  public static CoordinateSystem epsg(int code) throws UnknownSystemException {
    try {
      return of(Epsg.system(code));
    } catch (FactoryException e) {
      throw new UnknownSystemException("EPSG:" + code, e);
    }
  }

  /** Latitude and longitude on a body of this radius, which for the Earth means WGS84. */
  public static CoordinateSystem degreesOnSphere(double radiusMetres)
      throws UnknownSystemException {
    CoordinateSystem sphere =
        SystemText.wkt(
            "GEOGCS[\"Degrees\",DATUM[\"Sphere\",SPHEROID[\"Sphere\","
                + radiusMetres
                + ",0]],PRIMEM[\"Zero\",0],UNIT[\"degree\",0.0174532925199433]]");
    return sphere.body().isEarth() ? epsg(Epsg.WGS84) : sphere;
  }

  private static double metresPerUnit(CoordinateReferenceSystem system) {
    return Epsg.metresIn(system.getCoordinateSystem().getAxis(0).getUnit());
  }

  /** The same projection with coordinates in another unit, as files may ask for. */
  public CoordinateSystem inUnitsOf(double metres) {
    double factor = metres / metresPerUnit(horizontal);
    if (!(Math.abs(factor - 1) > 1e-9)) {
      return this;
    }
    String unit = HeightUnit.ofLength(metres).map(HeightUnit::label).orElse(metres + " m");
    return new CoordinateSystem(name + " in " + unit, horizontal, factor, vertical);
  }

  CoordinateSystem inArcSeconds() {
    return new CoordinateSystem(name + " in arc-seconds", horizontal, 1.0 / 3600, vertical);
  }

  public CoordinateSystem withVertical(VerticalSystem stated) {
    return new CoordinateSystem(name, horizontal, scale, stated.or(vertical));
  }

  public String name() {
    return name;
  }

  /** Text for a .prj file, which {@link SystemText} reads back. */
  public String definition() {
    if (scale != 1 && horizontal instanceof ProjectedCRS projected) {
      Projection projection = projected.getConversionFromBase();
      return new DefaultProjectedCRS(
              Map.of("name", name),
              new DefiningConversion(name, projection.getParameterValues()),
              projected.getBaseCRS(),
              projection.getMathTransform(),
              DefaultCartesianCS.PROJECTED.usingUnit(SI.METRE.multiply(metresPerGroundUnit())))
          .toString();
    }
    return horizontal.getIdentifiers().stream()
        .findFirst()
        .map(Object::toString)
        .orElseGet(horizontal::toString);
  }

  public VerticalSystem vertical() {
    return vertical;
  }

  /** The planet or moon whose size its ellipsoid has. */
  public Body body() {
    return DatumShifts.bodyOf(Wgs84Transform.baseOf(horizontal).getDatum());
  }

  /** The length of a unit of eastings and northings; NaN for angles. */
  public double metresPerGroundUnit() {
    return scale * metresPerUnit(horizontal);
  }

  /**
   * Whether places can be shifted to WGS84. False for an old datum that has neither a known name
   * nor a stated shift.
   */
  public boolean hasPlaceableDatum() {
    return DatumShifts.isPlaceable(Wgs84Transform.baseOf(horizontal));
  }

  public boolean isGeographic() {
    return horizontal instanceof GeographicCRS;
  }

  /**
   * The same point, with its longitude brought within half a turn of a file's centre, since a
   * file's longitudes may run past 180.
   */
  public Coordinates near(Coordinates centre, Coordinates point) {
    return isGeographic()
        ? new Coordinates(
            centre.x() + Math.IEEEremainder(point.x() - centre.x(), unitsPerTurn()), point.y())
        : point;
  }

  /** For a geographic system, how much x changes once around the globe. */
  public double unitsPerTurn() {
    Unit<?> unit = horizontal.getCoordinateSystem().getAxis(0).getUnit();
    return SI.RADIAN.getConverterTo(unit.asType(Angle.class)).convert(2 * Math.PI) / scale;
  }

  public boolean isSameAs(CoordinateSystem other) {
    return scale == other.scale && CRS.equalsIgnoreMetadata(horizontal, other.horizontal);
  }

  /** Converts to and from WGS84, with the datum shift that suits the ground around a point. */
  public Wgs84Transform around(Coordinates centre) throws UnreadableFileException {
    try {
      return new Wgs84Transform(horizontal, scale, centre);
    } catch (FactoryException | TransformException | IllegalArgumentException e) {
      throw new UnreadableFileException(
          "has coordinates that are not on the globe in "
              + name
              + ". Choose its coordinate system.",
          e);
    }
  }
}
