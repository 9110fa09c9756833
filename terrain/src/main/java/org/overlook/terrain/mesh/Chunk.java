package org.overlook.terrain.mesh;

import java.util.ArrayList;
import java.util.List;
import org.overlook.terrain.grid.Terrain;
import org.overlook.terrain.shade.PixelWindow;

/** A rectangle of a grid, between cell centres. Neighbours share the cells along their edge. */
public record Chunk(int left, int top, int right, int bottom) {
  /** The side of a chunk's texture. */
  public static final int TEXELS = 256;

  /**
   * Each texture includes a border of this many texels of the neighbours' ground, so that mipmaps
   * leave no seam.
   */
  static final int GUTTER = 8;

  private static final int INNER_TEXELS = TEXELS - 2 * GUTTER;
  private static final int SMALLEST_CELLS = 4;

  /** The whole terrain, as a row or column of chunks that are roughly square on the ground. */
  static List<Chunk> roots(Terrain terrain) {
    Chunk whole = new Chunk(0, 0, terrain.heights().columns() - 1, terrain.heights().rows() - 1);
    if (whole.width() == 0 || whole.height() == 0) {
      return List.of();
    }
    double aspect =
        whole.width()
            * terrain.placement().cellXMetres()
            / (whole.height() * terrain.placement().cellYMetres());
    return whole.divided(share(aspect, whole.width()), share(1 / aspect, whole.height()));
  }

  private static int share(double aspect, int cells) {
    return (int) Math.max(1, Math.min(Math.round(aspect), Math.min(cells, 64)));
  }

  int width() {
    return right - left;
  }

  int height() {
    return bottom - top;
  }

  boolean hasOnRim(Facet.Corner from, Facet.Corner to) {
    return (from.column() == to.column() && (from.column() == left || from.column() == right))
        || (from.row() == to.row() && (from.row() == top || from.row() == bottom));
  }

  boolean divisible() {
    return Math.max(width(), height()) >= 2 * SMALLEST_CELLS;
  }

  List<Chunk> children() {
    return divided(Math.min(2, width()), Math.min(2, height()));
  }

  /** The ground that the texture covers, gutter included. */
  public PixelWindow window() {
    double across = (double) width() / INNER_TEXELS;
    double down = (double) height() / INNER_TEXELS;
    double outset = GUTTER - 0.5;
    return new PixelWindow(
        left - outset * across, top - outset * down, across, down, TEXELS, TEXELS);
  }

  float textureU(int column) {
    return (GUTTER + (float) (column - left) * INNER_TEXELS / width()) / TEXELS;
  }

  float textureV(int row) {
    return (GUTTER + (float) (row - top) * INNER_TEXELS / height()) / TEXELS;
  }

  private List<Chunk> divided(int across, int down) {
    List<Chunk> parts = new ArrayList<>();
    for (int j = 0; j < down; j++) {
      for (int i = 0; i < across; i++) {
        parts.add(
            new Chunk(
                left + width() * i / across,
                top + height() * j / down,
                left + width() * (i + 1) / across,
                top + height() * (j + 1) / down));
      }
    }
    return parts;
  }
}
