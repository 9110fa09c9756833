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
import org.overlook.terrain.format.input.UnreadableFileException;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.overlay.FeatureGeometry;
import org.overlook.terrain.overlay.OverlayLimits;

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

  /** Reads one geometry; empty if it is damaged, or is made of arcs. */
  static Optional<FeatureGeometry> of(String wkt, PositionTransform positionTransform)
      throws UnreadableFileException {
    var reader = new WKTReader();
    reader.setFixStructure(true);
    try {
      var geometryBuilder = new GeometryBuilder();
      add(reader.read(wkt), positionTransform, geometryBuilder, 1);
      return Optional.of(geometryBuilder.featureGeometry());
    } catch (ParseException | IllegalArgumentException | StackOverflowError unreadable) {
      return Optional.empty();
    }
  }

  private static void add(
      Geometry geometry,
      PositionTransform positionTransform,
      GeometryBuilder geometryBuilder,
      int depth)
      throws UnreadableFileException {
    OverlayLimits.check(depth, OverlayLimits.DEEPEST_NESTING, "levels of nesting");
    if (geometry instanceof Point) {
      geometryBuilder.points(positionTransform.places(geometry.getCoordinates()));
    } else if (geometry instanceof LineString) {
      geometryBuilder.line(positionTransform.places(geometry.getCoordinates()));
    } else if (geometry instanceof Polygon polygon) {
      List<List<Place>> rings = new ArrayList<>();
      rings.add(positionTransform.places(polygon.getExteriorRing().getCoordinates()));
      for (int i = 0; i < polygon.getNumInteriorRing(); i++) {
        rings.add(positionTransform.places(polygon.getInteriorRingN(i).getCoordinates()));
      }
      geometryBuilder.polygon(rings);
    } else {
      for (int i = 0; i < geometry.getNumGeometries(); i++) {
        add(geometry.getGeometryN(i), positionTransform, geometryBuilder, depth + 1);
      }
    }
  }
}
