package org.overlook.terrain.analysis.measure;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.locationtech.jts.densify.Densifier;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.util.PolygonExtracter;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.locationtech.jts.operation.polygonize.Polygonizer;
import org.overlook.terrain.analysis.CellSet;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.grid.GridPoint;
import org.overlook.terrain.grid.Terrain;

/**
 * The area and the cells inside a polygon. If it crosses itself, every piece that it closes off
 * counts once.
 */
public final class Enclosure {
  private static final GeometryFactory SHAPES = new GeometryFactory();

  /** A straight line on the map is curved on a grid, so it is followed in this many steps. */
  private static final int STEPS_ACROSS = 64;

  private final Terrain terrain;
  private final LineString outline;
  private final Geometry whole;
  private final Geometry onGrid;

  /** The last corner is joined to the first. Fewer than three enclose nothing. */
  public Enclosure(Terrain terrain, List<MapPoint> corners) {
    if (corners.isEmpty()
        || !corners.stream().allMatch(at -> Double.isFinite(at.east() + at.north()))) {
      throw new IllegalArgumentException("A polygon needs corners on the map.");
    }
    this.terrain = terrain;
    this.outline = ring(corners);
    this.whole = inside(corners);
    this.onGrid = OverlayNGRobust.overlay(whole, footprint(), OverlayNG.INTERSECTION);
  }

  public double squareMetres() {
    return whole.getArea();
  }

  public double offGridSquareMetres() {
    double off = whole.getArea() - onGrid.getArea();
    return off > 1e-9 * whole.getArea() ? off : 0;
  }

  public double perimeterMetres() {
    return outline.getLength();
  }

  public boolean crossesItself() {
    return !whole.isEmpty() && !outline.isSimple();
  }

  /** The cells whose centres are inside, including voids. */
  public CellSet cellSet() {
    return CellSet.of(terrain.heights(), bits());
  }

  /** A point inside the polygon; empty if none of the polygon is on the grid. */
  Optional<MapPoint> interiorPoint() {
    return onGrid.getArea() == 0
        ? Optional.empty()
        : Optional.of(onGrid.getInteriorPoint()).map(at -> new MapPoint(at.getX(), at.getY()));
  }

  /**
   * The cells inside, by a scanline fill: each edge flips the first cell to its right in every row,
   * and a row is filled between flips.
   */
  BitSet bits() {
    int columns = terrain.heights().columns();
    int cells = columns * terrain.heights().rows();
    var flips = new BitSet();
    for (Object piece : PolygonExtracter.getPolygons(onGrid)) {
      Geometry rings = ((Polygon) piece).getBoundary();
      for (int i = 0; i < rings.getNumGeometries(); i++) {
        List<GridPoint> ring =
            Arrays.stream(
                    Densifier.densify(rings.getGeometryN(i), terrain.spanMetres() / STEPS_ACROSS)
                        .getCoordinates())
                .map(at -> terrain.placement().toGrid(new MapPoint(at.x, at.y)))
                .toList();
        for (int j = 1; j < ring.size(); j++) {
          flip(ring.get(j - 1), ring.get(j), flips);
        }
      }
    }
    var inside = new BitSet(cells);
    for (int from = flips.nextSetBit(0); from >= 0; ) {
      int to = flips.nextSetBit(from + 1);
      inside.set(from, to);
      from = flips.nextSetBit(to + 1);
    }
    return inside;
  }

  private void flip(GridPoint from, GridPoint to, BitSet flips) {
    int columns = terrain.heights().columns();
    int top = (int) Math.max(0, Math.ceil(Math.min(from.row(), to.row())));
    int end = (int) Math.min(terrain.heights().rows(), Math.ceil(Math.max(from.row(), to.row())));
    for (int row = top; row < end; row++) {
      double column =
          from.column()
              + (to.column() - from.column()) * (row - from.row()) / (to.row() - from.row());
      flips.flip(row * columns + (int) Math.max(0, Math.min(columns, Math.ceil(column))));
    }
  }

  private Polygon footprint() {
    double[] rights = {0, 1, 1, 0, 0};
    double[] downs = {0, 0, 1, 1, 0};
    List<MapPoint> edge = new ArrayList<>();
    for (int side = 0; side < 4; side++) {
      for (int step = 0; step < STEPS_ACROSS; step++) {
        double right = rights[side] + (rights[side + 1] - rights[side]) * step / STEPS_ACROSS;
        double down = downs[side] + (downs[side + 1] - downs[side]) * step / STEPS_ACROSS;
        edge.add(
            terrain
                .placement()
                .toMap(
                    right * terrain.heights().columns() - 0.5,
                    down * terrain.heights().rows() - 0.5));
      }
    }
    return SHAPES.createPolygon(ring(edge).getCoordinates());
  }

  /** The area that the corners enclose; an empty polygon if they enclose nothing. */
  public static Geometry inside(List<MapPoint> corners) {
    var pieces = new Polygonizer();
    pieces.add(OverlayNGRobust.union(ring(corners)));
    return pieces.getGeometry().isEmpty()
        ? SHAPES.createPolygon()
        : OverlayNGRobust.union(pieces.getGeometry());
  }

  /** The line through some corners, and back to the first. */
  public static LineString ring(List<MapPoint> corners) {
    return SHAPES.createLineString(
        Stream.concat(corners.stream(), Stream.of(corners.get(0)))
            .map(at -> new Coordinate(at.east(), at.north()))
            .toArray(Coordinate[]::new));
  }
}
