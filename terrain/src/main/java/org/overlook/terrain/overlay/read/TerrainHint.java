package org.overlook.terrain.overlay.read;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.overlook.terrain.format.crs.CoordinateSystem;
import org.overlook.terrain.format.crs.Coordinates;
import org.overlook.terrain.format.crs.UnknownSystemException;
import org.overlook.terrain.format.input.UnreadableFileException;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.grid.Terrain;

/**
 * The terrain that an overlay is for, which is used to guess the system of eastings and northings
 * that name none.
 *
 * @param system that of the terrain's own file, where it is known
 */
public record TerrainHint(Terrain terrain, Optional<CoordinateSystem> system) {
  private static final int WEB_MERCATOR = 3857;

  /** How far beyond the terrain a point may land in a system that is taken for the right one. */
  private static final double NEAR_METRES = 100_000;

  /**
   * The first of the terrain's own system, its UTM zone and Web Mercator that puts a point near the
   * terrain; or else the terrain's own.
   */
  Optional<CoordinateSystem> systemOf(Coordinates point) {
    Optional<CoordinateSystem> own = system.filter(it -> !it.isGeographic());
    List<CoordinateSystem> likely = new ArrayList<>(own.stream().toList());
    if (terrain.frame().isPresent()) {
      Place middle = terrain.frame().get().origin();
      int zone = 1 + (int) ((middle.longitudeDegrees() + 180) / 6) % 60;
      likely.add(known(UtmZone.code(zone, middle.latitudeDegrees() < 0)));
      likely.add(known(WEB_MERCATOR));
    }
    return likely.stream().filter(it -> isNear(point, it)).findFirst().or(() -> own);
  }

  Optional<Boolean> isSouth() {
    return terrain.frame().map(frame -> frame.origin().latitudeDegrees() < 0);
  }

  private boolean isNear(Coordinates point, CoordinateSystem trial) {
    try {
      Place place = trial.around(point).toPlace(point);
      return terrain
          .frame()
          .map(frame -> frame.toMap(place).distanceTo(new MapPoint(0, 0)))
          .filter(metres -> metres < terrain.spanMetres() + NEAR_METRES)
          .isPresent();
    } catch (UnreadableFileException | IllegalArgumentException beyondTheSystem) {
      return false;
    }
  }

  private static CoordinateSystem known(int code) {
    try {
      return CoordinateSystem.epsg(code);
    } catch (UnknownSystemException e) {
      throw new IllegalStateException("The projection library lacks EPSG:" + code, e);
    }
  }
}
