package org.overlook.terrain.overlay;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.overlook.terrain.geo.LocalFrame;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.grid.GridPoint;
import org.overlook.terrain.grid.Placement;
import org.overlook.terrain.grid.Terrain;

/**
 * Converts places to a terrain's frame, and clips them to its grid. A box in degrees first drops
 * what is far away. That is cheap, and keeps shapes as large as a continent away from the
 * projection.
 */
final class TerrainFootprint {
  private static final int SAMPLES_A_SIDE = 8;
  private static final double MARGIN = 0.02;

  /**
   * An edge is straight in degrees, and so curved on the map. Steps of this length keep within
   * about a metre of the curve.
   */
  private static final double STEP_DEGREES = 0.05;

  private final LocalFrame frame;
  private final Placement placement;
  private final Envelope degrees = new Envelope();
  private final Envelope cells;
  private final RectangleClipper near;
  private final RectangleClipper onGrid;
  private int spareSteps = OverlayLimits.MOST_VERTICES / 4;

  TerrainFootprint(Terrain terrain, LocalFrame frame) {
    this.frame = frame;
    this.placement = terrain.placement();
    this.cells = new Envelope(0, terrain.heights().columns() - 1, 0, terrain.heights().rows() - 1);
    for (int i = 0; i <= SAMPLES_A_SIDE; i++) {
      for (int j = 0; j <= SAMPLES_A_SIDE; j++) {
        MapPoint sample =
            placement.toMap(
                cells.getWidth() * i / SAMPLES_A_SIDE, cells.getHeight() * j / SAMPLES_A_SIDE);
        degrees.expandToInclude(unrolled(List.of(frame.toPlace(sample))).get(0));
      }
    }
    degrees.expandBy(degrees.getWidth() * MARGIN, degrees.getHeight() * MARGIN);
    this.near = new RectangleClipper(degrees);
    this.onGrid = new RectangleClipper(cells);
  }

  Optional<MapPoint> point(Place place) {
    if (!degrees.contains(unrolled(List.of(place)).get(0))) {
      return Optional.empty();
    }
    MapPoint point = frame.toMap(place);
    GridPoint at = placement.toGrid(point);
    return cells.contains(at.column(), at.row()) ? Optional.of(point) : Optional.empty();
  }

  List<List<MapPoint>> line(List<Place> line) {
    return near.line(unrolled(line)).stream()
        .flatMap(piece -> onGrid.line(toGrid(piece)).stream())
        .map(this::toMap)
        .toList();
  }

  List<MapPoint> ring(List<Place> closed) {
    return toMap(onGrid.ring(toGrid(near.ring(unrolled(closed)))));
  }

  /**
   * A path in degrees whose longitudes do not jump at the 180th meridian, moved by whole turns to
   * lie nearest the terrain.
   */
  private List<Coordinate> unrolled(List<Place> path) {
    List<Coordinate> points = new ArrayList<>(path.size());
    var extent = new Envelope();
    double turns = 0;
    for (int i = 0; i < path.size(); i++) {
      Place place = path.get(i);
      double step = place.longitudeDegrees() - path.get(Math.max(0, i - 1)).longitudeDegrees();
      if (Math.abs(step) > 180 && Math.abs(step) < 360) {
        turns -= Math.signum(step);
      }
      points.add(new Coordinate(place.longitudeDegrees() + 360 * turns, place.latitudeDegrees()));
      extent.expandToInclude(points.get(i));
    }
    double middle = (extent.getMinX() + extent.getMaxX()) / 2;
    double shift = 360 * Math.rint((frame.origin().longitudeDegrees() - middle) / 360);
    points.forEach(point -> point.x += shift);
    return points;
  }

  private List<Coordinate> toGrid(List<Coordinate> path) {
    List<Coordinate> grid = new ArrayList<>(path.size());
    for (int i = 0; i < path.size(); i++) {
      Coordinate from = path.get(Math.max(0, i - 1));
      Coordinate to = path.get(i);
      int between = Math.min(spareSteps, (int) (from.distance(to) / STEP_DEGREES));
      spareSteps -= between;
      for (int left = between; left >= 0; left--) {
        double back = left / (between + 1.0);
        double latitude = Math.max(-90, Math.min(90, to.y + back * (from.y - to.y)));
        double longitude = Math.IEEEremainder(to.x + back * (from.x - to.x), 360);
        GridPoint at = placement.toGrid(frame.toMap(new Place(latitude, longitude)));
        grid.add(new Coordinate(at.column(), at.row()));
      }
    }
    return grid;
  }

  private List<MapPoint> toMap(List<Coordinate> grid) {
    return grid.stream().map(at -> placement.toMap(at.x, at.y)).toList();
  }
}
