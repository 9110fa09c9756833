package org.overlook.terrain.overlay.paint;

import java.util.List;
import org.locationtech.jts.geom.Envelope;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.grid.GridPoint;
import org.overlook.terrain.grid.Placement;

/** A path in columns and rows of a grid. */
final class GridPath {
  private final double[] ordinates;
  private final Envelope extent = new Envelope();

  GridPath(List<MapPoint> points, Placement placement) {
    ordinates = new double[2 * points.size()];
    for (int i = 0; i < points.size(); i++) {
      GridPoint at = placement.toGrid(points.get(i));
      ordinates[2 * i] = at.column();
      ordinates[2 * i + 1] = at.row();
      extent.expandToInclude(at.column(), at.row());
    }
  }

  int size() {
    return ordinates.length / 2;
  }

  double column(int vertex) {
    return ordinates[2 * vertex];
  }

  double row(int vertex) {
    return ordinates[2 * vertex + 1];
  }

  Envelope extent() {
    return extent;
  }
}
