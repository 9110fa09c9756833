package org.overlook.terrain.overlay;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;

/**
 * Cuts paths to a rectangle, one side after another. Unlike a general intersection, this takes
 * linear time, and does not mind the tracks and outlines that cross themselves.
 */
final class RectangleClipper {
  /** Inside is where an ordinate, times the sign, is at least the limit times the sign. */
  private record Side(int axis, double limit, int sign) {
    boolean admits(Coordinate point) {
      return sign * (point.getOrdinate(axis) - limit) >= 0;
    }

    Coordinate crossing(Coordinate from, Coordinate to) {
      double t = (limit - from.getOrdinate(axis)) / (to.getOrdinate(axis) - from.getOrdinate(axis));
      var point = new Coordinate(from.x + t * (to.x - from.x), from.y + t * (to.y - from.y));
      point.setOrdinate(axis, limit);
      return point;
    }
  }

  private final List<Side> sides;

  RectangleClipper(Envelope box) {
    sides =
        List.of(
            new Side(Coordinate.X, box.getMinX(), 1),
            new Side(Coordinate.X, box.getMaxX(), -1),
            new Side(Coordinate.Y, box.getMinY(), 1),
            new Side(Coordinate.Y, box.getMaxY(), -1));
  }

  /** The stretches of a line that are inside. */
  List<List<Coordinate>> line(List<Coordinate> line) {
    List<List<Coordinate>> pieces = List.of(line);
    for (Side side : sides) {
      pieces = pieces.stream().flatMap(piece -> cut(piece, side).stream()).toList();
    }
    return pieces;
  }

  /**
   * Clips a closed ring. The result follows the rectangle where the ring was outside it, and is
   * empty if nothing is left.
   */
  List<Coordinate> ring(List<Coordinate> closed) {
    List<Coordinate> ring = closed;
    for (Side side : sides) {
      ring =
          cut(ring, side).stream()
              .flatMap(List::stream)
              .collect(Collectors.toCollection(ArrayList::new));
      if (!ring.isEmpty() && !ring.get(0).equals2D(ring.get(ring.size() - 1))) {
        ring.add(ring.get(0));
      }
    }
    return ring;
  }

  private static List<List<Coordinate>> cut(List<Coordinate> path, Side side) {
    List<List<Coordinate>> pieces = new ArrayList<>();
    List<Coordinate> piece = new ArrayList<>();
    for (int i = 0; i < path.size(); i++) {
      boolean inside = side.admits(path.get(i));
      if (i > 0 && inside != side.admits(path.get(i - 1))) {
        piece.add(side.crossing(path.get(i - 1), path.get(i)));
        if (!inside) {
          pieces.add(piece);
          piece = new ArrayList<>();
        }
      }
      if (inside) {
        piece.add(path.get(i));
      }
    }
    if (piece.size() > 1) {
      pieces.add(piece);
    }
    return pieces;
  }
}
