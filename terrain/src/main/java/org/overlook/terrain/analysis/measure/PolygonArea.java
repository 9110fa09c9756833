package org.overlook.terrain.analysis.measure;

import java.util.BitSet;
import java.util.List;
import org.overlook.terrain.analysis.CellShapes;
import org.overlook.terrain.analysis.Gradients;
import org.overlook.terrain.analysis.Slope;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.grid.Terrain;

/**
 * The measures of a polygon.
 *
 * @param groundSquareMetres of the sloping surface; what has no heights counts as level
 * @param voidSquareMetres how much of the map area is in voids or off the grid
 * @param crossesItself if so, every piece that the outline closes off is counted once
 */
public record PolygonArea(
    double mapSquareMetres,
    double groundSquareMetres,
    double perimeterMetres,
    double voidSquareMetres,
    boolean crossesItself) {
  /** The last corner is joined to the first. Fewer than three enclose nothing. */
  public static PolygonArea of(Terrain terrain, List<MapPoint> corners) {
    var enclosure = new Enclosure(terrain, corners);
    Cover cover = coverOf(terrain, enclosure);
    double map = enclosure.squareMetres();
    double onGrid = map - enclosure.offGridSquareMetres();
    return new PolygonArea(
        map,
        map + onGrid * (cover.stretch() - 1),
        enclosure.perimeterMetres(),
        enclosure.offGridSquareMetres() + onGrid * cover.voidShare(),
        enclosure.crossesItself());
  }

  /** Over the cells inside: the ratio of ground area to map area, and the share that is void. */
  private record Cover(double stretch, double voidShare) {}

  private static Cover coverOf(Terrain terrain, Enclosure enclosure) {
    BitSet inside = enclosure.bits();
    if (inside.isEmpty()) {
      return enclosure
          .interiorPoint()
          .flatMap(point -> Slope.at(terrain, point))
          .map(slope -> new Cover(1 / StrictMath.cos(Math.toRadians(slope.degrees())), 0))
          .orElse(new Cover(1, 1));
    }
    int columns = terrain.heights().columns();
    var shapes = new CellShapes(terrain);
    var gradients = new Gradients(terrain);
    double map = 0;
    double ground = 0;
    double voids = 0;
    for (int row = inside.nextSetBit(0) / columns; row * columns < inside.length(); row++) {
      gradients.read(row);
      for (int column = 0; column < columns; column++) {
        if (inside.get(row * columns + column)) {
          double area = shapes.squareMetres(column, row);
          double stretch = gradients.stretch(column);
          map += area;
          ground += Double.isNaN(stretch) ? area : area * stretch;
          voids += Double.isNaN(stretch) ? area : 0;
        }
      }
    }
    return new Cover(ground / map, voids / map);
  }
}
