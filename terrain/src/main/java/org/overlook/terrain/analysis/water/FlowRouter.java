package org.overlook.terrain.analysis.water;

import java.util.function.DoubleConsumer;
import org.overlook.terrain.analysis.CellShape;
import org.overlook.terrain.analysis.CellShapes;
import org.overlook.terrain.grid.HeightGrid;

/**
 * Finds where each cell sends its water, by working inland from the edge, the voids, the sea and
 * the real hollows, always at the lowest cell reached so far.
 *
 * <p>A cell drains to the steepest of its lower neighbours that already drain. With none, it is on
 * a flat or on the way out of a pit, and drains to the neighbour that reached it. So water crosses
 * a pit by its floor and leaves by its lowest pass, and no route can loop.
 */
final class FlowRouter {
  /** Besides the eight {@link FlowDirections}, a cell's route is one of these. */
  static final byte OUT = 8;

  static final byte SEA = 9;
  static final byte HOLLOW = 10;
  static final byte VOID = 11;

  private static final byte UNREACHED = 12;

  /** Added to a route while its cell is in the queue. */
  private static final byte WAITING = 16;

  private static final int REPORT_EVERY = 1 << 15;

  private final byte[] routes;
  private final DataEdge dataEdge;
  private final Hollows hollows;
  private final HeightGrid grid;
  private final int columns;
  private final CellShapes shapes;
  private final CellQueue queue = new CellQueue();

  FlowRouter(HeightGrid grid, CellShapes shapes, DataEdge dataEdge, Hollows hollows) {
    this.grid = grid;
    this.columns = grid.columns();
    this.shapes = shapes;
    this.routes = new byte[columns * grid.rows()];
    this.dataEdge = dataEdge;
    this.hollows = hollows;
  }

  /** Each cell's route, row by row. */
  byte[] route(DoubleConsumer progress) {
    start();
    for (int done = 0; !queue.isEmpty(); done++) {
      if (done % REPORT_EVERY == 0) {
        progress.accept((double) done / grid.summary().validCells());
      }
      drain(queue.take());
    }
    return routes;
  }

  private void start() {
    for (int row = 0; row < grid.rows(); row++) {
      for (int column = 0; column < columns; column++) {
        int cell = row * columns + column;
        float height = grid.inside(column, row);
        routes[cell] = Float.isNaN(height) ? VOID : UNREACHED;
        if (hollows.bottoms.get(cell)) {
          routes[cell] = WAITING + HOLLOW;
          queue.add(cell, height);
        } else if (dataEdge.atEdge.get(cell)
            || (dataEdge.besideHoles.get(cell) && !hollows.floors.get(cell))) {
          routes[cell] = (byte) (WAITING + (isOpenSea(column, row) ? SEA : OUT));
          queue.add(cell, height);
        }
      }
    }
  }

  /** Elevation files give the sea as level ground at exactly zero. */
  private boolean isOpenSea(int column, int row) {
    boolean level = grid.inside(column, row) == 0;
    for (int direction = 0; direction < FlowDirections.COUNT && level; direction++) {
      level =
          !(Math.abs(
                  grid.at(
                      column + FlowDirections.across(direction),
                      row + FlowDirections.down(direction)))
              > 0);
    }
    return level;
  }

  private void drain(int cell) {
    int row = cell / columns;
    int column = cell - row * columns;
    float height = grid.inside(column, row);
    CellShape shape = shapes.at(column, row);
    int route = routes[cell] - WAITING;
    boolean sea = route == SEA;
    double steepest = 0;
    for (int direction = 0; direction < FlowDirections.COUNT; direction++) {
      float other =
          grid.at(column + FlowDirections.across(direction), row + FlowDirections.down(direction));
      if (Float.isNaN(other)) {
        continue;
      }
      int neighbour = cell + FlowDirections.offset(direction, columns);
      if (routes[neighbour] == UNREACHED) {
        routes[neighbour] = (byte) (WAITING + FlowDirections.opposite(direction));
        queue.add(neighbour, other);
      } else if (routes[neighbour] < WAITING && other < height) {
        double fall = height - other;
        double steepness =
            fall
                * fall
                / shape.distanceSquared(
                    FlowDirections.across(direction), FlowDirections.down(direction));
        // Of two equally steep directions the first wins, however the cell's size was rounded.
        if (steepness > steepest * (1 + 1e-6)) {
          steepest = steepness;
          route = direction;
        }
      }
      sea |= height == 0 && (routes[neighbour] & ~WAITING) == SEA;
    }
    routes[cell] = (byte) (sea ? SEA : route);
  }
}
