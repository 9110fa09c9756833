package org.overlook.terrain.analysis.water;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.overlook.terrain.analysis.Cell;
import org.overlook.terrain.analysis.CellSet;
import org.overlook.terrain.analysis.CellShapes;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.grid.HeightGrid;
import org.overlook.terrain.grid.Placement;
import org.overlook.terrain.grid.Terrain;

/**
 * The ground that drains through one cell. If it reaches the edge or a void, the real basin may be
 * larger.
 *
 * @param outline clockwise round the outside of its cells; the last corner joins the first
 * @param cellsBesideVoids how many of its cells border a void within the terrain
 */
public record Basin(
    MapPoint outlet,
    double squareMetres,
    CellSet cells,
    int cellCount,
    List<MapPoint> outline,
    boolean reachesEdge,
    int cellsBesideVoids) {
  public Basin {
    outline = List.copyOf(outline);
  }

  static Basin of(Terrain terrain, CellShapes shapes, Cell outlet, BitSet bits, DataEdge dataEdge) {
    HeightGrid grid = terrain.heights();
    int columns = grid.columns();
    CellSet cellSet = CellSet.of(grid, bits);
    int topLeft = bits.nextSetBit(0);
    return new Basin(
        outlet.centre(terrain),
        shapes.squareMetres(bits),
        cellSet,
        bits.cardinality(),
        trace(terrain.placement(), cellSet, topLeft % columns, topLeft / columns),
        bits.intersects(dataEdge.atEdge),
        (int) dataEdge.besideHoles.stream().filter(bits::get).count());
  }

  /**
   * Traces the outline by walking the cells' corners with the basin on the right. Corner (c, r) is
   * cell (c, r)'s top left.
   */
  private static List<MapPoint> trace(
      Placement placement, CellSet cellSet, int firstColumn, int firstRow) {
    List<MapPoint> corners = new ArrayList<>();
    int column = firstColumn;
    int row = firstRow;
    int across = 1;
    int down = 0;
    do {
      column += across;
      row += down;
      int turn =
          cellSet.contains(column + (across + down - 1) / 2, row + (down - across - 1) / 2)
              ? -1
              : cellSet.contains(column + (across - down - 1) / 2, row + (down + across - 1) / 2)
                  ? 0
                  : 1;
      if (turn != 0) {
        corners.add(placement.toMap(column - 0.5, row - 0.5));
        int was = across;
        across = -turn * down;
        down = turn * was;
      }
    } while (column != firstColumn || row != firstRow);
    return corners;
  }
}
