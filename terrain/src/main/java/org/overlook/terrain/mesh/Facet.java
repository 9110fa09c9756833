package org.overlook.terrain.mesh;

import java.util.List;
import org.overlook.terrain.grid.HeightGrid;

/** A triangle between three cell centres. Its geometry is in whole numbers, and so exact. */
record Facet(Corner a, Corner b, Corner c) {
  record Corner(int column, int row) {
    /** A record's own hash would give whole diagonals of a grid the same value. */
    @Override
    public int hashCode() {
      return column * 0x9e3779b1 + row * 0x85ebca6b;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Corner corner && corner.column == column && corner.row == row;
    }

    float heightIn(HeightGrid grid) {
      return grid.at(column, row);
    }

    long squaredDistanceTo(int otherColumn, int otherRow) {
      return (long) (column - otherColumn) * (column - otherColumn)
          + (long) (row - otherRow) * (row - otherRow);
    }
  }

  record Edge(Corner from, Corner to) {
    Edge reversed() {
      return new Edge(to, from);
    }
  }

  List<Edge> edges() {
    return List.of(new Edge(a, b), new Edge(b, c), new Edge(c, a));
  }

  /** Twice the area, in cells; positive when the corners run anticlockwise on the map. */
  long doubleArea() {
    return doubleArea(a, b, c);
  }

  private static long doubleArea(Corner p, Corner q, Corner r) {
    return (long) (q.row - p.row) * (r.column - p.column)
        - (long) (q.column - p.column) * (r.row - p.row);
  }

  /** Whether a cell is inside the circle through the corners. */
  boolean circleHolds(Corner cell) {
    return a.squaredDistanceTo(cell.column, cell.row) * doubleArea(cell, b, c)
            + b.squaredDistanceTo(cell.column, cell.row) * doubleArea(cell, c, a)
            + c.squaredDistanceTo(cell.column, cell.row) * doubleArea(cell, a, b)
        > 0;
  }

  long squaredDistanceToCorner(int column, int row) {
    return Math.min(
        a.squaredDistanceTo(column, row),
        Math.min(b.squaredDistanceTo(column, row), c.squaredDistanceTo(column, row)));
  }

  /** Whether it is drawn: a facet with a corner in a void is left out. */
  boolean solid(HeightGrid grid) {
    return !Float.isNaN(a.heightIn(grid) + b.heightIn(grid) + c.heightIn(grid));
  }

  int top() {
    return Math.min(a.row, Math.min(b.row, c.row));
  }

  int bottom() {
    return Math.max(a.row, Math.max(b.row, c.row));
  }

  /**
   * The facet's first column in a row. Its corners run anticlockwise, so its left side is made of
   * the edges that run down the map.
   */
  int firstColumn(int row) {
    return -Math.min(leftOf(a, b, row, -1), Math.min(leftOf(b, c, row, -1), leftOf(c, a, row, -1)));
  }

  int lastColumn(int row) {
    return Math.min(leftOf(b, a, row, 1), Math.min(leftOf(c, b, row, 1), leftOf(a, c, row, 1)));
  }

  /**
   * The last column at or before an edge, in a row; with a {@code sign} of -1, columns are negated.
   * An edge that does not run down the map sets no limit.
   */
  private static int leftOf(Corner upper, Corner lower, int row, int sign) {
    if (lower.row <= upper.row) {
      return Integer.MAX_VALUE;
    }
    long across = (long) sign * (lower.column - upper.column) * (row - upper.row);
    return (int)
        Math.min(
            Integer.MAX_VALUE,
            (long) sign * upper.column + Math.floorDiv(across, lower.row - upper.row));
  }
}
