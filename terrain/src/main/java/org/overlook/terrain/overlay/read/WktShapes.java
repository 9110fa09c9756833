package org.overlook.terrain.overlay.read;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.Point;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.io.ParseException;
import org.locationtech.jts.io.WKTReader;
import org.overlook.terrain.format.input.Refusal;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.overlay.OverlayLimits;
import org.overlook.terrain.overlay.Shapes;

/** Reads geometry in the OGC's well-known text, which JTS parses. */
final class WktShapes {
  private static final Pattern WKT =
      Pattern.compile(
          "(?i)\\b((MULTI)?(POINT|LINESTRING|POLYGON|CURVE|SURFACE)|GEOMETRYCOLLECTION"
              + "|CIRCULARSTRING|COMPOUNDCURVE|CURVEPOLYGON) ?Z?M? ?\\(");

  private WktShapes() {}

  static boolean holdsWkt(String text) {
    return WKT.matcher(text).find();
  }

  /** Empty if it is damaged, or is of arcs. */
  static Optional<Shapes> of(String wkt, Positions positions) throws Refusal {
    var reader = new WKTReader();
    reader.setFixStructure(true);
    try {
      var sketch = new Sketch();
      add(reader.read(wkt), positions, sketch, 1);
      return Optional.of(sketch.shapes());
    } catch (ParseException | IllegalArgumentException | StackOverflowError unreadable) {
      return Optional.empty();
    }
  }

  private static void add(Geometry geometry, Positions positions, Sketch sketch, int depth)
      throws Refusal {
    OverlayLimits.check(depth, OverlayLimits.DEEPEST_NESTING, "levels of nesting");
    if (geometry instanceof Point) {
      sketch.points(positions.places(geometry.getCoordinates()));
    } else if (geometry instanceof LineString) {
      sketch.line(positions.places(geometry.getCoordinates()));
    } else if (geometry instanceof Polygon polygon) {
      List<List<Place>> rings = new ArrayList<>();
      rings.add(positions.places(polygon.getExteriorRing().getCoordinates()));
      for (int i = 0; i < polygon.getNumInteriorRing(); i++) {
        rings.add(positions.places(polygon.getInteriorRingN(i).getCoordinates()));
      }
      sketch.polygon(rings);
    } else {
      for (int i = 0; i < geometry.getNumGeometries(); i++) {
        add(geometry.getGeometryN(i), positions, sketch, depth + 1);
      }
    }
  }
}
