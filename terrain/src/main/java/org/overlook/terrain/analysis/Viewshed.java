package org.overlook.terrain.analysis;

import java.util.function.DoubleConsumer;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.grid.Terrain;

/**
 * The ground that can be seen from a point. Voids hide nothing and are never seen.
 *
 * @param eye the centre of the cell that the observer stands on
 * @param hiddenSquareMetres of ground that has heights, and is out of sight
 */
public record Viewshed(
    MapPoint eye,
    double eyeMetres,
    CellSet cells,
    double visibleSquareMetres,
    double hiddenSquareMetres,
    double voidSquareMetres) {
  /**
   * Computes the viewshed of an eye at a height above the ground, allowing for the curve of the
   * Earth and refraction.
   *
   * @throws IllegalArgumentException in a void or off the grid
   */
  public static Viewshed from(
      Terrain terrain, MapPoint point, double eyeMetres, DoubleConsumer progress) {
    if (!(eyeMetres >= 0) || Double.isInfinite(eyeMetres)) {
      throw new IllegalArgumentException("The eye must be on the ground or above it.");
    }
    return new SightLines(terrain, Cell.require(terrain, point), eyeMetres).sweep(progress);
  }

  /** The visible share, from 0 to 1, of the ground that has heights. */
  public double visibleShare() {
    return visibleSquareMetres / (visibleSquareMetres + hiddenSquareMetres);
  }
}
