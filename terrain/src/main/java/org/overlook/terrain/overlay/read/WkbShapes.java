package org.overlook.terrain.overlay.read;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.overlook.terrain.format.input.UnreadableFileException;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.overlay.FeatureGeometry;
import org.overlook.terrain.overlay.OverlayLimits;

/**
 * Reads geometry in ISO well-known binary. JTS lacks the curve and surface types in which GDAL
 * saves the plain polygons of an Esri geodatabase, and GeoTools lacks them with heights.
 */
final class WkbShapes {
  private static final int POINT = 1;
  private static final int LINE_STRING = 2;
  private static final int POLYGON = 3;
  private static final int CIRCULAR_STRING = 8;
  private static final int COMPOUND_CURVE = 9;
  private static final int CURVE_POLYGON = 10;

  /** MultiPoint, MultiLineString, MultiPolygon, GeometryCollection, MultiCurve and MultiSurface. */
  private static final Set<Integer> COLLECTIONS = Set.of(4, 5, 6, 7, 11, 12);

  /** A type's code is 1000 higher with heights, 2000 with measures, and 3000 with both. */
  private static final List<Integer> EXTRA_NUMBERS = List.of(0, 1, 1, 2);

  private final ByteBuffer wkb;
  private final PositionTransform positionTransform;
  private final FeatureCollector found;
  private final GeometryBuilder geometryBuilder = new GeometryBuilder();
  private int extraNumbers;

  private WkbShapes(ByteBuffer wkb, PositionTransform positionTransform, FeatureCollector found) {
    this.wkb = wkb;
    this.positionTransform = positionTransform;
    this.found = found;
  }

  /** Reads one geometry; empty if it is damaged, or is a 3D surface. */
  static Optional<FeatureGeometry> of(
      ByteBuffer wkb, PositionTransform positionTransform, FeatureCollector found)
      throws UnreadableFileException {
    var reader = new WkbShapes(wkb, positionTransform, found);
    try {
      reader.geometry(1);
      return Optional.of(reader.geometryBuilder.featureGeometry());
    } catch (BufferUnderflowException | IllegalArgumentException unreadable) {
      return Optional.empty();
    }
  }

  private void geometry(int depth) throws UnreadableFileException {
    OverlayLimits.check(depth, OverlayLimits.DEEPEST_NESTING, "levels of nesting");
    int type = type();
    if (type == POINT) {
      geometryBuilder.points(vertices(1));
    } else if (type == POLYGON || type == CURVE_POLYGON) {
      List<List<Place>> rings = new ArrayList<>();
      for (int left = count(); left > 0; left--) {
        rings.add(type == POLYGON ? vertices(count()) : curve(type()));
      }
      geometryBuilder.polygon(rings);
    } else if (COLLECTIONS.contains(type)) {
      for (int left = count(); left > 0; left--) {
        geometry(depth + 1);
      }
    } else {
      geometryBuilder.line(curve(type));
    }
  }

  private List<Place> curve(int type) throws UnreadableFileException {
    if (type != COMPOUND_CURVE) {
      return stretch(type);
    }
    List<Place> joined = new ArrayList<>();
    for (int left = count(); left > 0; left--) {
      joined.addAll(stretch(type()));
    }
    return joined;
  }

  private List<Place> stretch(int type) throws UnreadableFileException {
    if (type == CIRCULAR_STRING) {
      found.notice("Its arcs are drawn as straight lines between their points.");
    } else if (type != LINE_STRING) {
      throw new IllegalArgumentException("Not a curve: " + type);
    }
    return vertices(count());
  }

  /** Each geometry, even inside another, starts with its byte order and its type. */
  private int type() {
    wkb.order(wkb.get() == 0 ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
    int code = wkb.getInt();
    if (code < 0 || code / 1000 >= EXTRA_NUMBERS.size()) {
      throw new IllegalArgumentException("Not a type of geometry: " + code);
    }
    extraNumbers = EXTRA_NUMBERS.get(code / 1000);
    return code % 1000;
  }

  private int count() {
    int count = wkb.getInt();
    if (count < 0 || count > Math.min(wkb.remaining(), OverlayLimits.MOST_VERTICES)) {
      throw new IllegalArgumentException("An impossible count: " + count);
    }
    return count;
  }

  private List<Place> vertices(int count) throws UnreadableFileException {
    List<Place> places = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      positionTransform.place(wkb.getDouble(), wkb.getDouble()).ifPresent(places::add);
      wkb.position(wkb.position() + extraNumbers * Double.BYTES);
    }
    return places;
  }
}
