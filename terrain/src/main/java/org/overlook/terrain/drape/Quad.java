package org.overlook.terrain.drape;

import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.math.NumberUtils;
import org.overlook.terrain.overlay.xml.Kml;
import org.overlook.terrain.overlay.xml.XmlElement;

/**
 * The corners of a KML ground overlay, with x as longitude and y as latitude in degrees. Between
 * them, its picture is stretched evenly along each edge.
 */
record Quad(Point2D lowerLeft, Point2D lowerRight, Point2D upperRight, Point2D upperLeft) {

  /**
   * Reads the corners from a LatLonBox or a gx:LatLonQuad; empty if it has neither, or encloses
   * nothing.
   *
   * @param nearLongitude its longitudes are brought within half a turn of this
   */
  static Optional<Quad> of(XmlElement overlay, double nearLongitude) {
    return overlay
        .child("LatLonQuad")
        .flatMap(quad -> ofCorners(quad, nearLongitude))
        .or(() -> overlay.child("LatLonBox").map(box -> ofBox(box, nearLongitude)))
        .filter(quad -> Double.isFinite(quad.area()) && quad.area() > 0);
  }

  /** The corners are listed counterclockwise from the picture's lower left. */
  private static Optional<Quad> ofCorners(XmlElement quad, double nearLongitude) {
    List<double[]> tuples =
        Kml.tuples(quad.textOf("coordinates")).filter(it -> it.length > 1).limit(4).toList();
    if (tuples.size() < 4) {
      return Optional.empty();
    }
    double first = near(nearLongitude, tuples.get(0)[0]);
    List<Point2D.Double> corners =
        tuples.stream().map(it -> new Point2D.Double(near(first, it[0]), it[1])).toList();
    return Optional.of(new Quad(corners.get(0), corners.get(1), corners.get(2), corners.get(3)));
  }

  /**
   * A LatLonBox's rotation is counterclockwise about its centre, and is applied to its shape on the
   * ground, not in degrees.
   */
  private static Quad ofBox(XmlElement box, double nearLongitude) {
    double west = number(box, "west");
    double east = number(box, "east");
    double halfWidth = (east - west + (east < west ? 360 : 0)) / 2;
    double halfHeight = (number(box, "north") - number(box, "south")) / 2;
    double latitude = number(box, "south") + halfHeight;
    double shrinking = Math.cos(Math.toRadians(latitude));
    var placing =
        AffineTransform.getTranslateInstance(near(nearLongitude, west + halfWidth), latitude);
    placing.scale(1 / shrinking, 1);
    placing.rotate(Math.toRadians(NumberUtils.toDouble(box.textOf("rotation"), 0)));
    placing.scale(halfWidth * shrinking, halfHeight);
    return new Quad(
        placing.transform(new Point2D.Double(-1, -1), null),
        placing.transform(new Point2D.Double(1, -1), null),
        placing.transform(new Point2D.Double(1, 1), null),
        placing.transform(new Point2D.Double(-1, 1), null));
  }

  private static double number(XmlElement box, String side) {
    return NumberUtils.toDouble(box.textOf(side), Double.NaN);
  }

  private static double near(double reference, double longitude) {
    return reference + Math.IEEEremainder(longitude - reference, 360);
  }

  Rectangle2D bounds() {
    var bounds = new Rectangle2D.Double(lowerLeft.getX(), lowerLeft.getY(), 0, 0);
    List.of(lowerRight, upperRight, upperLeft).forEach(bounds::add);
    return bounds;
  }

  /** In square degrees. */
  double area() {
    return Math.abs(
            cross(
                upperRight.getX() - lowerLeft.getX(),
                upperRight.getY() - lowerLeft.getY(),
                upperLeft.getX() - lowerRight.getX(),
                upperLeft.getY() - lowerRight.getY()))
        / 2;
  }

  /**
   * Where a place falls in the picture, from (0, 0) at its upper left to (1, 1) at its lower right.
   * Far outside a quad that is no parallelogram, it may be NaN.
   */
  Point2D inPicture(double longitude, double latitude) {
    // The place is upperLeft + u * across + v * down + u * v * twist, which is quadratic in v.
    double acrossX = upperRight.getX() - upperLeft.getX();
    double acrossY = upperRight.getY() - upperLeft.getY();
    double downX = lowerLeft.getX() - upperLeft.getX();
    double downY = lowerLeft.getY() - upperLeft.getY();
    double twistX = lowerRight.getX() - lowerLeft.getX() - acrossX;
    double twistY = lowerRight.getY() - lowerLeft.getY() - acrossY;
    double x = longitude - upperLeft.getX();
    double y = latitude - upperLeft.getY();
    double a = cross(twistX, twistY, downX, downY);
    double turn = cross(acrossX, acrossY, downX, downY);
    double b = turn + cross(x, y, twistX, twistY);
    double c = cross(x, y, acrossX, acrossY);
    // This form of the quadratic formula stays accurate as the twist, and with it the coefficient
    // a, goes to zero.
    double v = -2 * c / (b + Math.copySign(Math.sqrt(b * b - 4 * a * c), turn));
    double rowX = acrossX + v * twistX;
    double rowY = acrossY + v * twistY;
    double u = ((x - v * downX) * rowX + (y - v * downY) * rowY) / (rowX * rowX + rowY * rowY);
    return new Point2D.Double(u, v);
  }

  private static double cross(double x1, double y1, double x2, double y2) {
    return x1 * y2 - y1 * x2;
  }
}
