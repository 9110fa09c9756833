package org.overlook.terrain.format.crs;

import org.geotools.api.referencing.FactoryException;
import org.geotools.api.referencing.crs.CoordinateReferenceSystem;
import org.geotools.api.referencing.crs.GeographicCRS;
import org.geotools.api.referencing.crs.ProjectedCRS;
import org.geotools.api.referencing.cs.AxisDirection;
import org.geotools.api.referencing.operation.MathTransform;
import org.geotools.api.referencing.operation.TransformException;
import org.geotools.referencing.CRS;
import org.overlook.terrain.geo.Place;

/**
 * Converts between a file's coordinates and WGS84. Its methods throw {@link
 * IllegalArgumentException} for a point that the system cannot hold.
 */
public final class Wgs84Transform {
  private final double scale;
  private final boolean northFirst;
  private final MathTransform unproject;
  private final MathTransform project;
  private final MathTransform shift;
  private final MathTransform unshift;

  Wgs84Transform(CoordinateReferenceSystem system, double scale, Coordinates centre)
      throws FactoryException, TransformException {
    this.scale = scale;
    this.northFirst = isNorthFirst(system);
    GeographicCRS base = baseOf(system);
    GeographicCRS degrees = Epsg.degreesOn(base.getDatum());
    this.unproject = CRS.findMathTransform(system, degrees, true);
    this.project = unproject.inverse();
    this.shift = DatumShifts.toWgs84(base, place(apply(unproject, ordinates(centre))));
    this.unshift = shift.inverse();
  }

  /**
   * A point's place without the datum shift, which is slow to find. Throws unless the place
   * projects back to the point.
   */
  static Place unshifted(ProjectedCRS system, Coordinates point)
      throws FactoryException, TransformException {
    MathTransform unproject =
        CRS.findMathTransform(system, Epsg.degreesOn(system.getDatum()), true);
    double[] stated =
        isNorthFirst(system)
            ? new double[] {point.y(), point.x()}
            : new double[] {point.x(), point.y()};
    double[] place = apply(unproject, stated.clone());
    double[] back = apply(unproject.inverse(), place.clone());
    if (!(Math.hypot(back[0] - stated[0], back[1] - stated[1]) < 1)) {
      throw new TransformException("The point is off the projection");
    }
    return place(new double[] {place[0], place[1] + DatumShifts.meridianOf(system.getDatum())});
  }

  static GeographicCRS baseOf(CoordinateReferenceSystem system) {
    return system instanceof ProjectedCRS projected
        ? projected.getBaseCRS()
        : (GeographicCRS) system;
  }

  /**
   * Whether a file's x and y must be swapped for the system. Files put the easting before the
   * northing whatever the system's own order, but keep the order of a system whose first axis
   * points south.
   */
  private static boolean isNorthFirst(CoordinateReferenceSystem system) {
    return CRS.getAxisOrder(system) == CRS.AxisOrder.NORTH_EAST
        && !system.getCoordinateSystem().getAxis(0).getDirection().equals(AxisDirection.SOUTH);
  }

  public Place toPlace(Coordinates point) {
    double[] degrees = apply(unproject, ordinates(point));

    Place unshifted = place(degrees);
    return place(
        apply(shift, new double[] {unshifted.latitudeDegrees(), unshifted.longitudeDegrees()}));
  }

  public Coordinates toCoordinates(Place place) {
    double[] degrees = {place.latitudeDegrees(), place.longitudeDegrees()};
    double[] point = apply(project, apply(unshift, degrees));
    return new Coordinates(point[northFirst ? 1 : 0] / scale, point[northFirst ? 0 : 1] / scale);
  }

  private double[] ordinates(Coordinates point) {
    double x = point.x() * scale;
    double y = point.y() * scale;
    return northFirst ? new double[] {y, x} : new double[] {x, y};
  }

  private static Place place(double[] degrees) {
    return new Place(degrees[0], Math.IEEEremainder(degrees[1], 360));
  }

  private static double[] apply(MathTransform transform, double[] point) {
    try {
      transform.transform(point, 0, point, 0, 1);
      return point;
    } catch (TransformException e) {
      throw new IllegalArgumentException(e);
    }
  }
}
