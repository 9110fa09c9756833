package org.overlook.terrain.grid;

import java.util.List;
import java.util.Optional;
import org.overlook.terrain.geo.Body;
import org.overlook.terrain.geo.LocalFrame;
import org.overlook.terrain.geo.MapPoint;

/**
 * A piece of ground: its heights, where they lie in a local frame whose origin is near the middle
 * of the grid, and where that frame is on the Earth. An unplaced grid has no such frame.
 */
public record Terrain(
    String name, HeightGrid heights, Placement placement, Optional<LocalFrame> frame) {

  /** The height in metres above sea level; NaN in a void or off the grid. */
  public double heightAt(MapPoint point) {
    GridPoint at = placement.toGrid(point);
    return heights.interpolate(at.column(), at.row());
  }

  /** The planet or moon that the terrain is on. An unplaced grid is taken to be on the Earth. */
  public Body body() {
    return frame.map(LocalFrame::body).orElse(Body.EARTH);
  }

  /** The centres of the four corner cells, clockwise from the top left. */
  public List<MapPoint> corners() {
    int right = heights.columns() - 1;
    int bottom = heights.rows() - 1;
    return List.of(
        placement.toMap(0, 0),
        placement.toMap(right, 0),
        placement.toMap(right, bottom),
        placement.toMap(0, bottom));
  }

  /** The length of the longer side. */
  public double spanMetres() {
    return Math.max(
        heights.columns() * placement.cellXMetres(), heights.rows() * placement.cellYMetres());
  }

  /** What to add to a heading in the local frame to get the true heading at a point. */
  public double convergenceDegrees(MapPoint point) {
    return frame.map(placed -> placed.convergenceDegrees(point)).orElse(0.0);
  }
}
