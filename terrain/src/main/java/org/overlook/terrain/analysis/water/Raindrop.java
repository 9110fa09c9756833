package org.overlook.terrain.analysis.water;

import java.util.List;
import org.overlook.terrain.analysis.Cell;
import org.overlook.terrain.analysis.measure.Profile;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.grid.Terrain;

/**
 * The path of water from a place, from cell centre to cell centre.
 *
 * @param profile the ground under the path, which climbs on the way out of a noise-sized pit
 * @param surface the same with each pit filled until it spills, which never climbs
 */
public record Raindrop(Profile profile, Profile surface, End end) {
  /**
   * What stopped the water. Voids that join the edge, as round a rotated quadrangle, count as the
   * edge.
   */
  public enum End {
    EDGE,
    VOID,
    SEA,
    /** A crater or other closed basin that is too deep to be a flaw of the grid. */
    HOLLOW
  }

  static Raindrop over(Terrain terrain, List<Cell> cells, End end) {
    List<MapPoint> points = cells.stream().map(cell -> cell.centre(terrain)).toList();
    double[] ground =
        cells.stream()
            .mapToDouble(cell -> terrain.heights().at(cell.column(), cell.row()))
            .toArray();
    double[] water = ground.clone();
    for (int i = water.length - 2; i >= 0; i--) {
      water[i] = Math.max(water[i], water[i + 1]);
    }
    return new Raindrop(
        Profile.through(points, terrain.frame(), i -> ground[i]),
        Profile.through(points, terrain.frame(), i -> water[i]),
        end);
  }

  public List<MapPoint> path() {
    return profile.points();
  }

  public MapPoint endPoint() {
    return path().get(path().size() - 1);
  }

  /**
   * The drop from the path's start to its end; 0 if it only climbs out of a pit to leave the map.
   */
  public double fallMetres() {
    return Math.max(
        0, profile.at(0).heightMetres() - profile.at(profile.lengthMetres()).heightMetres());
  }
}
