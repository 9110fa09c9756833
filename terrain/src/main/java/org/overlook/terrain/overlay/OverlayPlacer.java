package org.overlook.terrain.overlay;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Point;
import org.locationtech.jts.geom.Polygon;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.grid.Terrain;

/** Lays the features of an overlay on a terrain. */
final class OverlayPlacer {
  /**
   * Fills are never more opaque than this, whatever the file asks, so that the ground shows
   * through.
   */
  private static final double MOST_OPACITY = 0.3;

  private static final double LEAST_SQUARE_METRES = 0.01;
  private static final GeometryFactory GEOMETRY = new GeometryFactory();

  private final TerrainFootprint footprint;
  private final int plainRgb;
  private final List<OverlayLabel> labels = new ArrayList<>();
  private final List<Polyline> lines = new ArrayList<>();
  private final List<FilledPolygon> fills = new ArrayList<>();

  private OverlayPlacer(TerrainFootprint footprint, int plainRgb) {
    this.footprint = footprint;
    this.plainRgb = plainRgb & 0xffffff;
  }

  static PlacedOverlay place(Overlay overlay, Terrain terrain, int plainRgb) {
    List<Feature> features = overlay.features();
    List<String> notices = new ArrayList<>(overlay.notices());
    if (terrain.frame().isEmpty()) {
      notices.add(
          0,
          "This terrain does not say where on the Earth it is, so no overlay can be placed on it.");
      return new PlacedOverlay(
          overlay.name(),
          List.of(),
          List.of(),
          List.of(),
          0,
          features.size(),
          notices,
          notices.subList(0, 1));
    }
    var footprint = new TerrainFootprint(terrain, terrain.frame().get());
    var overlayPlacer = new OverlayPlacer(footprint, plainRgb);
    List<Feature> outside = new ArrayList<>();
    for (Feature feature : features) {
      if (Thread.currentThread().isInterrupted()) {
        throw new CancellationException();
      }
      if (!overlayPlacer.add(feature)) {
        outside.add(feature);
      }
    }
    int inside = features.size() - outside.size();
    List<String> problems = new ArrayList<>();
    if (inside == 0 && !features.isEmpty()) {
      problems.add(OffTerrainMessages.explain(features, footprint, terrain.frame().get()));
    } else if (inside >= outside.size()) {
      OffTerrainMessages.strays(outside, terrain).ifPresent(problems::add);
    }
    notices.addAll(0, problems);
    problems.addAll(overlay.losses());
    return new PlacedOverlay(
        overlay.name(),
        ordered(overlayPlacer.labels, terrain),
        overlayPlacer.lines,
        overlayPlacer.fills,
        inside,
        outside.size(),
        notices,
        problems);
  }

  private static List<OverlayLabel> ordered(List<OverlayLabel> labels, Terrain terrain) {
    record Raised(OverlayLabel label, double metres) {}
    return labels.stream()
        .map(label -> new Raised(label, terrain.heightAt(label.at())))
        .sorted(
            Comparator.comparingInt((Raised each) -> each.label().rank())
                .thenComparingDouble(each -> -each.metres()))
        .map(Raised::label)
        .toList();
  }

  /** Adds a feature, and returns whether any of it is on the terrain. */
  private boolean add(Feature feature) {
    FeatureStyle style = feature.style();
    int lineRgb = style.line().orElse(style.fill().orElse(plainRgb));
    List<MapPoint> points =
        feature.shapes().points().stream()
            .flatMap(place -> footprint.point(place).stream())
            .toList();
    points.forEach(at -> label(feature, at, true, style.point().orElse(plainRgb)));
    List<List<MapPoint>> stretches =
        feature.shapes().lines().stream().flatMap(line -> stroke(line, lineRgb).stream()).toList();
    int linesBefore = lines.size();
    List<Polygon> areas =
        feature.shapes().polygons().stream()
            .flatMap(rings -> fill(rings, style, lineRgb).stream())
            .toList();
    if (points.isEmpty() && !feature.name().isEmpty()) {
      areas.stream()
          .max(Comparator.comparingDouble(Polygon::getArea))
          .map(Polygon::getInteriorPoint)
          .map((Point middle) -> new MapPoint(middle.getX(), middle.getY()))
          .or(
              () ->
                  stretches.stream()
                      .max(Comparator.comparingDouble(MapPoint::lengthOf))
                      .map(OverlayPlacer::halfway))
          .ifPresent(at -> label(feature, at, false, lineRgb));
    }
    return !points.isEmpty()
        || !stretches.isEmpty()
        || !areas.isEmpty()
        || lines.size() > linesBefore;
  }

  private void label(Feature feature, MapPoint at, boolean isPoint, int rgb) {
    labels.add(
        new OverlayLabel(
            feature.name(),
            feature.description(),
            feature.kind(),
            at,
            isPoint,
            LabelRanks.of(feature),
            rgb));
  }

  private List<List<MapPoint>> stroke(List<Place> line, int rgb) {
    List<List<MapPoint>> stretches = footprint.line(line);
    stretches.forEach(each -> lines.add(new Polyline(each, rgb, PlacedOverlay.LINE_PIXELS)));
    return stretches;
  }

  /**
   * Adds a polygon's fill and outline. The outline is clipped as a line, so that the terrain's edge
   * is not drawn as part of it.
   */
  private Optional<Polygon> fill(List<List<Place>> polygon, FeatureStyle style, int lineRgb) {
    List<List<MapPoint>> rings = new ArrayList<>();
    for (List<Place> open : polygon) {
      List<Place> ring = new ArrayList<>(open);
      if (!ring.get(0).equals(ring.get(ring.size() - 1))) {
        ring.add(ring.get(0));
      }
      stroke(ring, lineRgb);
      List<MapPoint> kept = footprint.ring(ring);
      if (kept.size() >= 4) {
        rings.add(kept);
      } else if (rings.isEmpty()) {
        return Optional.empty();
      }
    }
    Polygon area =
        GEOMETRY.createPolygon(
            linearRing(rings.get(0)),
            rings.stream().skip(1).map(OverlayPlacer::linearRing).toArray(LinearRing[]::new));
    if (area.getArea() < LEAST_SQUARE_METRES) {
      return Optional.empty();
    }
    if (style.fillOpacity() > 0) {
      float opacity = (float) Math.min(MOST_OPACITY, style.fillOpacity());
      fills.add(new FilledPolygon(rings, style.fill().orElse(lineRgb), opacity));
    }
    return Optional.of(area);
  }

  private static LinearRing linearRing(List<MapPoint> ring) {
    Coordinate[] corners =
        ring.stream().map(at -> new Coordinate(at.east(), at.north())).toArray(Coordinate[]::new);
    corners[corners.length - 1] = corners[0];
    return GEOMETRY.createLinearRing(corners);
  }

  private static MapPoint halfway(List<MapPoint> line) {
    double left = MapPoint.lengthOf(line) / 2;
    for (int i = 1; i < line.size(); i++) {
      MapPoint from = line.get(i - 1);
      MapPoint to = line.get(i);
      double step = from.distanceTo(to);
      if (left < step) {
        return from.towards(to, left / step);
      }
      left -= step;
    }
    return line.get(0);
  }
}
