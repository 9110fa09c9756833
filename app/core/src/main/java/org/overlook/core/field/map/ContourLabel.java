package org.overlook.core.field.map;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.grid.Terrain;
import org.overlook.terrain.shade.ContourLayer;

/**
 * A height to write on an index contour.
 *
 * @param tiltDegrees how far to turn the text clockwise, so that it lies along the line
 */
public record ContourLabel(MapPoint at, double metres, double tiltDegrees) {
  private static final double APART_PIXELS = 105;

  /** Half of the length of a label. The line must run straight for about this far. */
  private static final double REACH_PIXELS = 14;

  /** Labels for a map's extent, spread over it, on the straightest stretches of line. */
  public static List<ContourLabel> across(
      Terrain terrain, MapExtent mapExtent, double intervalMetres) {
    List<ContourLabel> found = new ArrayList<>();
    double index = intervalMetres * ContourLayer.INDEX_EVERY;
    for (double y = 2 * REACH_PIXELS; y < mapExtent.height() - REACH_PIXELS; y += REACH_PIXELS) {
      for (double x = 2 * REACH_PIXELS; x < mapExtent.width() - REACH_PIXELS; x += REACH_PIXELS) {
        near(terrain, mapExtent.toMap(x, y), index, mapExtent.metresPerPixel())
            .ifPresent(found::add);
      }
    }
    Map<ContourLabel, Double> bends = new HashMap<>();
    found.forEach(label -> bends.put(label, label.bendPixels(terrain, mapExtent.metresPerPixel())));
    found.sort(Comparator.comparing(bends::get));
    List<ContourLabel> kept = new ArrayList<>();
    double apart = APART_PIXELS * mapExtent.metresPerPixel();
    for (ContourLabel label : found) {
      if (bends.getOrDefault(label, Double.NaN) < 3
          && kept.stream().allMatch(other -> other.at.distanceTo(label.at) > apart)) {
        kept.add(label);
      }
    }
    return kept;
  }

  /** Walks up or down the slope to the nearest index level, if that is close by. */
  private static Optional<ContourLabel> near(
      Terrain terrain, MapPoint start, double index, double pixel) {
    double level = index * Math.rint(terrain.heightAt(start) / index);
    MapPoint at = start;
    for (int step = 0; step < 5 && at.distanceTo(start) < REACH_PIXELS * pixel; step++) {
      MapPoint rise = rise(terrain, at, 4 * pixel);
      double steepness = Math.hypot(rise.east(), rise.north());
      double along = (level - terrain.heightAt(at)) / steepness;
      if (Math.abs(along) < pixel / 4) {
        double tilt =
            Math.IEEEremainder(Math.toDegrees(Math.atan2(rise.east(), rise.north())), 180);
        boolean hasRoom = index / steepness > REACH_PIXELS * pixel / 2;
        return hasRoom ? Optional.of(new ContourLabel(at, level, tilt)) : Optional.empty();
      }
      at =
          new MapPoint(
              at.east() + along * rise.east() / steepness,
              at.north() + along * rise.north() / steepness);
    }
    return Optional.empty();
  }

  /** How far the line strays from the text at its two ends. */
  private double bendPixels(Terrain terrain, double pixel) {
    double east = REACH_PIXELS * pixel * Math.cos(Math.toRadians(tiltDegrees));
    double north = -REACH_PIXELS * pixel * Math.sin(Math.toRadians(tiltDegrees));
    double missed =
        Math.abs(terrain.heightAt(new MapPoint(at.east() + east, at.north() + north)) - metres)
            + Math.abs(
                terrain.heightAt(new MapPoint(at.east() - east, at.north() - north)) - metres);
    MapPoint rise = rise(terrain, at, 4 * pixel);
    return missed / Math.hypot(rise.east(), rise.north()) / pixel;
  }

  private static MapPoint rise(Terrain terrain, MapPoint at, double over) {
    double east =
        terrain.heightAt(new MapPoint(at.east() + over, at.north()))
            - terrain.heightAt(new MapPoint(at.east() - over, at.north()));
    double north =
        terrain.heightAt(new MapPoint(at.east(), at.north() + over))
            - terrain.heightAt(new MapPoint(at.east(), at.north() - over));
    return new MapPoint(east / (2 * over), north / (2 * over));
  }
}
