package org.overlook.web.land;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.overlook.core.field.map.MapExtent;
import org.overlook.core.world.boulders.BoulderPhysics;
import org.overlook.core.world.flight.Pilot;
import org.overlook.core.world.landscape.Landscape;
import org.overlook.terrain.geo.LocalFrame;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.grid.Terrain;

/**
 * The page's topic {@code land/terrain}: what never changes about the class's terrain.
 *
 * @param folder the path that the land's files are under
 * @param overview a sample of a {@link ViewTrack}, with the whole terrain in sight
 */
record TerrainFacts(
    String name,
    String folder,
    int columns,
    int rows,
    List<MapPoint> anchors,
    MapPoint reach,
    double cellMetres,
    double spanMetres,
    int finestMapLevel,
    double boulderMetres,
    String overview,
    @Nullable Globe globe) {
  /** The local frame's origin, in degrees, and the ellipsoid that it is on. */
  record Globe(double latitude, double longitude, double radius, double flattening) {
    static Globe of(LocalFrame frame) {
      return new Globe(
          frame.origin().latitudeDegrees(),
          frame.origin().longitudeDegrees(),
          frame.body().radiusMetres(),
          frame.body().flattening());
    }
  }

  static TerrainFacts of(Landscape landscape, String folder) {
    Terrain terrain = landscape.terrain();
    return new TerrainFacts(
        terrain.name(),
        folder,
        terrain.heights().columns(),
        terrain.heights().rows(),
        terrain.placement().anchors(),
        MapExtent.reach(terrain),
        terrain.placement().cellXMetres(),
        terrain.spanMetres(),
        MapFiles.finestLevel(terrain),
        new BoulderPhysics(terrain).radiusMetres(),
        ViewTrack.encode(List.of(Pilot.overview(landscape.airspace())), landscape.airspace()),
        terrain.frame().map(Globe::of).orElse(null));
  }
}
