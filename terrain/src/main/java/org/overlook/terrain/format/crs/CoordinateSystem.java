package org.overlook.terrain.format.crs;

import java.util.Optional;
import javax.measure.Unit;
import javax.measure.quantity.Angle;
import javax.measure.quantity.Length;
import org.geotools.api.referencing.FactoryException;
import org.geotools.api.referencing.crs.CoordinateReferenceSystem;
import org.geotools.api.referencing.crs.GeographicCRS;
import org.geotools.api.referencing.crs.ProjectedCRS;
import org.geotools.api.referencing.crs.SingleCRS;
import org.geotools.api.referencing.datum.GeodeticDatum;
import org.geotools.api.referencing.operation.TransformException;
import org.geotools.referencing.CRS;
import org.overlook.terrain.format.input.Refusal;
import org.overlook.terrain.geo.HeightUnit;
import si.uom.SI;

/** A horizontal coordinate system, and the unit of heights if its definition gives one. */
public final class CoordinateSystem {
  private final String name;
  private final CoordinateReferenceSystem horizontal;
  private final double scale;
  private final Optional<HeightUnit> heightUnit;

  private CoordinateSystem(
      String name,
      CoordinateReferenceSystem horizontal,
      double scale,
      Optional<HeightUnit> heightUnit) {
    this.name = name;
    this.horizontal = horizontal;
    this.scale = scale;
    this.heightUnit = heightUnit;
  }

  static CoordinateSystem of(CoordinateReferenceSystem system) throws UnknownSystemException {
    CoordinateReferenceSystem horizontal = CRS.getHorizontalCRS(system);
    String name = system.getName().getCode().replace('_', ' ').strip();
    if (!(horizontal instanceof GeographicCRS || horizontal instanceof ProjectedCRS)) {
      throw new UnknownSystemException(name);
    }
    String code =
        system.getIdentifiers().stream().findFirst().map(id -> " (" + id + ")").orElse("");
    return new CoordinateSystem(name + code, horizontal, 1, heightUnitOf(system));
  }

  public static CoordinateSystem epsg(int code) throws UnknownSystemException {
    try {
      return of(Epsg.system(code));
    } catch (FactoryException e) {
      throw new UnknownSystemException("EPSG:" + code, e);
    }
  }

  static Optional<HeightUnit> heightUnitOf(CoordinateReferenceSystem system) {
    return Optional.ofNullable(CRS.getVerticalCRS(system))
        .flatMap(vertical -> HeightUnit.ofLength(metresPerUnit(vertical)));
  }

  private static double metresPerUnit(CoordinateReferenceSystem system) {
    Unit<?> unit = system.getCoordinateSystem().getAxis(0).getUnit();
    return unit.isCompatible(SI.METRE)
        ? unit.asType(Length.class).getConverterTo(SI.METRE).convert(1.0)
        : Double.NaN;
  }

  /** The same projection with coordinates in another unit, as files may ask for. */
  public CoordinateSystem inUnitsOf(double metres) {
    double factor = metres / metresPerUnit(horizontal);
    if (!(Math.abs(factor - 1) > 1e-9)) {
      return this;
    }
    String unit = HeightUnit.ofLength(metres).map(HeightUnit::label).orElse(metres + " m");
    return new CoordinateSystem(name + " in " + unit, horizontal, factor, heightUnit);
  }

  CoordinateSystem inArcSeconds() {
    return new CoordinateSystem(name + " in arc-seconds", horizontal, 1.0 / 3600, heightUnit);
  }

  public CoordinateSystem withHeightUnit(Optional<HeightUnit> unit) {
    return new CoordinateSystem(name, horizontal, scale, unit.or(() -> heightUnit));
  }

  public String name() {
    return name;
  }

  public Optional<HeightUnit> heightUnit() {
    return heightUnit;
  }

  /** The unit of eastings and northings; empty for angles and for rare lengths. */
  public Optional<HeightUnit> groundUnit() {
    return HeightUnit.ofLength(scale * metresPerUnit(horizontal));
  }

  /** False for an old datum that has neither a known name nor a shift to WGS84. */
  public boolean hasPlaceableDatum() {
    return DatumShifts.isPlaceable((GeodeticDatum) ((SingleCRS) horizontal).getDatum());
  }

  public boolean isGeographic() {
    return horizontal instanceof GeographicCRS;
  }

  /** The same point, within half a turn of a file's centre: its longitudes may run past 180. */
  public Coordinates near(Coordinates centre, Coordinates point) {
    return isGeographic()
        ? new Coordinates(
            centre.x() + Math.IEEEremainder(point.x() - centre.x(), unitsPerTurn()), point.y())
        : point;
  }

  /** For a geographic system, how much x changes once around the Earth. */
  private double unitsPerTurn() {
    Unit<?> unit = horizontal.getCoordinateSystem().getAxis(0).getUnit();
    return SI.RADIAN.getConverterTo(unit.asType(Angle.class)).convert(2 * Math.PI) / scale;
  }

  public boolean isSameAs(CoordinateSystem other) {
    return scale == other.scale && CRS.equalsIgnoreMetadata(horizontal, other.horizontal);
  }

  /** Converts to and from WGS84, with the datum shift that suits the ground around a point. */
  public Locator around(Coordinates centre) throws Refusal {
    try {
      return new Locator(horizontal, scale, centre);
    } catch (FactoryException | TransformException | IllegalArgumentException e) {
      throw new Refusal(
          "has coordinates that are not on the Earth in "
              + name
              + ". Choose its coordinate system.",
          e);
    }
  }
}
