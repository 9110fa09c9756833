package org.overlook.terrain.overlay.read;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.locationtech.jts.algorithm.Area;
import org.locationtech.jts.algorithm.PointLocation;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.CoordinateArrays;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.index.strtree.STRtree;

/**
 * Sorts a shapefile's rings into polygons. Outer rings run clockwise and holes the other way, in
 * any order.
 */
final class RingNesting {
  @SuppressWarnings("ArrayRecordComponent") // Rings are never compared.
  private record Outer(Coordinate[] ring, Envelope box, double area, List<Coordinate[]> polygon) {}

  private RingNesting() {}

  /**
   * Groups the rings into polygons, each its outer ring and then its holes. A hole that is inside
   * no ring is taken for an outer ring.
   */
  static List<List<Coordinate[]>> polygons(List<Coordinate[]> rings, FeatureCollector found) {
    List<List<Coordinate[]>> polygons = new ArrayList<>();
    List<Coordinate[]> holes = new ArrayList<>();
    var outers = new STRtree();
    for (Coordinate[] ring : rings) {
      double clockwiseArea = Area.ofRingSigned(ring);
      if (clockwiseArea > 0) {
        var outer =
            new Outer(
                ring,
                CoordinateArrays.envelope(ring),
                clockwiseArea,
                new ArrayList<>(Collections.singleton(ring)));
        polygons.add(outer.polygon());
        outers.insert(outer.box(), outer);
      } else if (ring.length > 0) {
        holes.add(ring);
      }
    }
    for (Coordinate[] hole : holes) {
      found.checkCancelled();
      Envelope box = CoordinateArrays.envelope(hole);
      List<?> near = outers.query(box);
      near.stream()
          .map(Outer.class::cast)
          .filter(it -> it.box().covers(box) && PointLocation.isInRing(hole[0], it.ring()))
          .min(Comparator.comparingDouble(Outer::area))
          .ifPresentOrElse(
              outer -> outer.polygon().add(hole),
              () -> polygons.add(Collections.singletonList(hole)));
    }
    return polygons;
  }
}
