package org.overlook.terrain.analysis;

import java.util.Arrays;
import java.util.BitSet;
import org.overlook.terrain.grid.Terrain;

/**
 * A fast lookup of every cell's shape. Shapes change slowly across a grid, so one shape serves a
 * block of cells. On a one-degree tile at 60 degrees north, no cell is more than 0.05% out, and
 * sums of cells are far closer.
 */
public final class CellShapes {
  private static final int MOST_BLOCKS = 64;

  private final int columns;
  private final int shift;
  private final int blocksAcross;
  private final CellShape[] shapes;
  private final double[] areas;

  public CellShapes(Terrain terrain) {
    this.columns = terrain.heights().columns();
    int rows = terrain.heights().rows();
    this.shift =
        Integer.SIZE - Integer.numberOfLeadingZeros((Math.max(columns, rows) - 1) / MOST_BLOCKS);
    this.blocksAcross = ((columns - 1) >> shift) + 1;
    this.shapes = new CellShape[blocksAcross * (((rows - 1) >> shift) + 1)];
    Arrays.setAll(
        shapes,
        block ->
            CellShape.at(
                terrain.placement(),
                middle(block % blocksAcross, columns),
                middle(block / blocksAcross, rows)));
    this.areas = Arrays.stream(shapes).mapToDouble(CellShape::squareMetres).toArray();
  }

  public CellShape at(int column, int row) {
    return shapes[block(column, row)];
  }

  public double squareMetres(int column, int row) {
    return areas[block(column, row)];
  }

  /** The area of a set of cells, which are numbered row by row. */
  public double squareMetres(BitSet cells) {
    double area = 0;
    int end = 0;
    for (int from = cells.nextSetBit(0); from >= 0; ) {
      end = from < end ? end : cells.nextClearBit(from);
      int row = from / columns;
      int column = from - row * columns;
      int run = Math.min(end - from, Math.min(columns, ((column >> shift) + 1) << shift) - column);
      area += run * squareMetres(column, row);
      from = cells.nextSetBit(from + run);
    }
    return area;
  }

  /** How many cells make the side of a block. */
  int blockSide() {
    return 1 << shift;
  }

  private int block(int column, int row) {
    return (row >> shift) * blocksAcross + (column >> shift);
  }

  private double middle(int block, int cells) {
    return ((block << shift) + Math.min((block + 1) << shift, cells) - 1) / 2.0;
  }
}
