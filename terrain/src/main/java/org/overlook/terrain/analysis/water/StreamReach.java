package org.overlook.terrain.analysis.water;

import java.util.List;
import org.overlook.terrain.geo.MapPoint;

/**
 * A stream from its head or a confluence down to the next confluence or its mouth.
 *
 * @param upstreamSquareMetres what it drains just before its end
 */
public record StreamReach(List<MapPoint> points, double upstreamSquareMetres) {
  public StreamReach {
    points = List.copyOf(points);
  }
}
