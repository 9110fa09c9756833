package org.overlook.core.field;

import java.util.BitSet;
import org.overlook.terrain.analysis.CellSet;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Vector3;
import org.overlook.terrain.grid.Terrain;
import org.overlook.terrain.mesh.TexturedMesh;

/**
 * The surface of standing water, as a few rectangles at height 0 that reach just under the banks.
 */
public final class WaterOutline {
  private static final int MOST_BLOCKS = 500;

  private WaterOutline() {}

  public static TexturedMesh around(Terrain terrain, CellSet wet) {
    int columns = terrain.heights().columns();
    int rows = terrain.heights().rows();
    int side = Math.max(columns, rows) / MOST_BLOCKS + 1;
    TexturedMesh texturedMesh = new TexturedMesh();
    for (int top = 0; top < rows - 1; top += side) {
      int bottom = Math.min(rows - 1, top + side);
      BitSet blocks = new BitSet();
      for (int row = top; row <= bottom; row++) {
        for (int column = 0; column < columns; column++) {
          if (wet.contains(column, row)) {
            blocks.set(Math.max(0, column - 1) / side, column / side + 1);
          }
        }
      }
      for (int from = blocks.nextSetBit(0);
          from >= 0;
          from = blocks.nextSetBit(blocks.nextClearBit(from))) {
        int left = from * side;
        int right = Math.min(columns - 1, blocks.nextClearBit(from) * side);
        texturedMesh.addQuad(
            corner(terrain, left, top),
            corner(terrain, left, bottom),
            corner(terrain, right, bottom),
            corner(terrain, right, top));
      }
    }
    return texturedMesh;
  }

  private static TexturedMesh.Vertex corner(Terrain terrain, int column, int row) {
    MapPoint at = terrain.placement().toMap(column, row);
    return new TexturedMesh.Vertex(new Vector3(at.east(), at.north(), 0), 0, 0);
  }
}
