package org.overlook.lesson.marking;

import java.util.Arrays;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.simplify.DouglasPeuckerSimplifier;
import org.overlook.terrain.analysis.measure.Enclosure;
import org.overlook.terrain.geo.MapPoint;

/** Outlines on the map as shapes. */
final class Outlines {
  private static final GeometryFactory SHAPES = new GeometryFactory();

  private Outlines() {}

  /** What a hand-drawn ring closes off, even if it crosses itself. Empty if that is nothing. */
  static Geometry enclosed(List<MapPoint> corners) {
    return corners.size() < 3 ? SHAPES.createPolygon() : Enclosure.inside(corners);
  }

  static Geometry point(MapPoint at) {
    return SHAPES.createPoint(new Coordinate(at.east(), at.north()));
  }

  /** The same ring with few enough corners for a {@link Truth}. */
  static List<MapPoint> simplified(List<MapPoint> corners) {
    Geometry ring = Enclosure.ring(corners);
    Geometry simple = ring;
    for (double slack = 1; simple.getNumPoints() - 1 > Truth.MOST_PLACES; slack *= 1.3) {
      simple = DouglasPeuckerSimplifier.simplify(ring, slack);
    }
    return Arrays.stream(simple.getCoordinates())
        .limit(simple.getNumPoints() - 1L)
        .map(at -> new MapPoint(at.x, at.y))
        .toList();
  }
}
