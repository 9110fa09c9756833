package org.overlook.terrain.overlay;

import java.util.List;
import org.overlook.terrain.geo.MapPoint;

/** The inside of a polygon: its outer ring, then its holes. Its outline is among the lines. */
public record FilledPolygon(List<List<MapPoint>> rings, int rgb, float opacity) {
  public FilledPolygon {
    rings = rings.stream().map(List::copyOf).toList();
  }
}
