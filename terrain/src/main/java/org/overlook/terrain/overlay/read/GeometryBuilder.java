package org.overlook.terrain.overlay.read;

import java.util.ArrayList;
import java.util.List;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.overlay.FeatureGeometry;

/** The shapes of one feature while they are read. */
final class GeometryBuilder {
  private final List<Place> points = new ArrayList<>();
  private final List<List<Place>> lines = new ArrayList<>();
  private final List<List<List<Place>>> polygons = new ArrayList<>();

  void points(List<Place> places) {
    points.addAll(places);
  }

  void line(List<Place> line) {
    if (line.size() >= 2) {
      lines.add(List.copyOf(line));
    }
  }

  /** The outer ring, then the holes. */
  void polygon(List<List<Place>> rings) {
    if (!rings.isEmpty() && rings.get(0).size() >= 3) {
      polygons.add(rings.stream().filter(ring -> ring.size() >= 3).map(List::copyOf).toList());
    }
  }

  FeatureGeometry featureGeometry() {
    return new FeatureGeometry(points, lines, polygons);
  }
}
