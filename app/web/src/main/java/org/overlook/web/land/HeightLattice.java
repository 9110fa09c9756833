package org.overlook.web.land;

import org.overlook.terrain.mesh.Chunk;

/**
 * Evenly spaced places in a part of the grid, at which a page gets heights to stand symbols on and
 * to aim at. A small part has one for each cell.
 *
 * @param stepMetres the heights are rounded to this
 */
record HeightLattice(Chunk cells, int columns, int rows, double stepMetres) {
  static HeightLattice over(Chunk cells, int mostAcross, double cellMetres) {
    int width = cells.right() - cells.left();
    int height = cells.bottom() - cells.top();
    double apartMetres = cellMetres * Math.max(1, Math.max(width, height) / (mostAcross - 1.0));
    return new HeightLattice(
        cells, Math.min(mostAcross, width + 1), Math.min(mostAcross, height + 1), apartMetres / 50);
  }

  double column(int index) {
    return cells.left() + (double) index * (cells.right() - cells.left()) / (columns - 1);
  }

  double row(int index) {
    return cells.top() + (double) index * (cells.bottom() - cells.top()) / (rows - 1);
  }
}
