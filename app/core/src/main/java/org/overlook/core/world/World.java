package org.overlook.core.world;

import java.util.List;
import java.util.Optional;
import org.overlook.core.world.boulders.Boulder;
import org.overlook.core.world.sun.Sun;
import org.overlook.terrain.geo.MapPoint;

/**
 * The things that move by themselves over a terrain, as one station sees them. One thread uses it.
 */
public interface World {
  /** The sun for a frame. Empty while the real sun is off. */
  Optional<Sun> sunAt(long frameNanos);

  List<Boulder> bouldersAt(long frameNanos);

  boolean mayDrop();

  void drop(MapPoint point, long nowNanos);
}
