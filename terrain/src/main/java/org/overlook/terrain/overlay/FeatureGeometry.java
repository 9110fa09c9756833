package org.overlook.terrain.overlay;

import java.util.List;
import java.util.stream.Stream;
import org.overlook.terrain.geo.Place;

/**
 * The geometry of a feature.
 *
 * @param polygons each is its outer ring and then its holes; a ring need not repeat its start
 */
public record FeatureGeometry(
    List<Place> points, List<List<Place>> lines, List<List<List<Place>>> polygons) {
  public FeatureGeometry {
    points = List.copyOf(points);
    lines = List.copyOf(lines);
    polygons = List.copyOf(polygons);
  }

  public static FeatureGeometry point(Place place) {
    return new FeatureGeometry(List.of(place), List.of(), List.of());
  }

  public Stream<Place> vertices() {
    Stream<List<Place>> paths =
        Stream.concat(lines.stream(), polygons.stream().flatMap(List::stream));
    return Stream.concat(points.stream(), paths.flatMap(List::stream));
  }

  public boolean isEmpty() {
    return points.isEmpty() && lines.isEmpty() && polygons.isEmpty();
  }
}
