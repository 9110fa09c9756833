package org.overlook.terrain.analysis.measure;

import java.util.List;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.grid.Terrain;

/**
 * The measures of a path. The gradient is the rise over the distance on the map, along the path.
 *
 * @param bearingDegrees from the first point to the last, clockwise from true north; NaN if they
 *     are the same point
 * @param riseMetres from the first point to the last; NaN if either has no height
 * @param voidMetres how much of the map distance has no heights
 */
public record Ruler(
    double mapMetres,
    double groundMetres,
    double bearingDegrees,
    double riseMetres,
    double voidMetres) {
  private static final int FEET_IN_A_MILE = 5280;

  public static Ruler along(Terrain terrain, List<MapPoint> path) {
    Profile profile = Profile.along(terrain, path);
    MapPoint first = path.get(0);
    MapPoint last = path.get(path.size() - 1);
    double heading =
        Math.toDegrees(StrictMath.atan2(last.east() - first.east(), last.north() - first.north()));
    double bearing = (heading + terrain.convergenceDegrees(first) + 720) % 360;
    return new Ruler(
        profile.lengthMetres(),
        profile.groundMetres(),
        first.equals(last) ? Double.NaN : bearing,
        terrain.heightAt(last) - terrain.heightAt(first),
        profile.voidMetres());
  }

  /** Negative downhill, like the other gradients; NaN without a rise or a run. */
  public double gradientDegrees() {
    return Math.toDegrees(StrictMath.atan(riseMetres / mapMetres));
  }

  public double gradientPercent() {
    return 100 * riseMetres / mapMetres;
  }

  public double gradientFeetAMile() {
    return FEET_IN_A_MILE * riseMetres / mapMetres;
  }
}
