package org.overlook.lesson.draft;

import java.util.List;
import org.overlook.lesson.model.LessonSite;
import org.overlook.lesson.model.Viewpoint;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.grid.HeightGrid;
import org.overlook.terrain.grid.Terrain;

/** Finds a view that has its subject in the middle, with nothing in the way. */
public final class ViewFraming {
  private static final double HALF_FIELD = Math.toRadians(38 / 2.0);
  private static final double NARROWEST_WINDOW = 1.4;
  private static final double OVERVIEW_PITCH = -38;
  private static final double[] STEEPER_BY = {0, 7, 15, 25, 40};
  private static final double USUAL_PITCH = -20;
  private static final double MARGIN = 1.05;
  private static final int TURN_DEGREES = 20;
  private static final int SIGHT_STEPS = 200;

  private record Eye(MapPoint point, double altitude, double heading, double pitch) {}

  private final LessonSite site;
  private final Terrain terrain;

  public ViewFraming(LessonSite site) {
    this.site = site;
    this.terrain = site.terrain();
  }

  /** All of the terrain, from the south. */
  public Viewpoint whole() {
    HeightGrid.Summary heights = terrain.heights().summary();
    double pitch = Math.toRadians(OVERVIEW_PITCH);
    List<MapPoint> corners = terrain.corners();
    // Near ground looks larger, so the picture's middle is south of the terrain's.
    var middle =
        new MapPoint(0, 0.2 * corners.stream().mapToDouble(MapPoint::north).min().orElseThrow());
    double range = 0;
    for (MapPoint corner : corners) {
      for (double metres : new double[] {heights.minMetres(), heights.maxMetres()}) {
        double north = corner.north() - middle.north();
        double up = metres - heights.meanMetres();
        double ahead = north * Math.cos(pitch) + up * Math.sin(pitch);
        double above = up * Math.cos(pitch) - north * Math.sin(pitch);
        double reach = Math.max(Math.abs(above), Math.abs(corner.east()) / NARROWEST_WINDOW);
        range = Math.max(range, reach / Math.tan(HALF_FIELD) - ahead);
      }
    }
    return viewOf(eye(middle, heights.meanMetres(), MARGIN * range, 0, OVERVIEW_PITCH));
  }

  /**
   * The lowest clear view that faces near a heading.
   *
   * @param subject a point that has a height
   * @param radiusMetres how much ground round it fills the picture's height
   * @param others points that must be in sight too
   */
  public Viewpoint on(
      MapPoint subject, double radiusMetres, double headingDegrees, List<MapPoint> others) {
    return on(subject, radiusMetres, headingDegrees, USUAL_PITCH, others);
  }

  /** The same, looking down by at least a pitch. */
  Viewpoint on(
      MapPoint subject,
      double radiusMetres,
      double headingDegrees,
      double pitchDegrees,
      List<MapPoint> others) {
    double height = terrain.heightAt(subject);
    double range = radiusMetres / Math.tan(HALF_FIELD);
    Eye best = eye(subject, height, range, 0, -90);
    double least = Double.MAX_VALUE;
    for (int steepness = 0; steepness < STEEPER_BY.length; steepness++) {
      for (int turn = -180; turn < 180; turn += TURN_DEGREES) {
        Eye eye =
            eye(
                subject,
                height,
                range,
                headingDegrees + turn,
                pitchDegrees - STEEPER_BY[steepness]);
        double cost =
            steepness + Math.abs(turn) / 30.0 + 10 * emptyShare(eye, subject, radiusMetres);
        if (cost < least && sees(eye, subject) && others.stream().allMatch(it -> sees(eye, it))) {
          best = eye;
          least = cost;
        }
      }
    }
    return viewOf(best);
  }

  /** A radius that shows a place among its surroundings. */
  public double usualRadiusMetres() {
    HeightGrid.Summary heights = terrain.heights().summary();
    double span = terrain.spanMetres();
    double cell = Math.max(terrain.placement().cellXMetres(), terrain.placement().cellYMetres());
    double wanted = Math.max(25 * cell, 1.5 * (heights.maxMetres() - heights.minMetres()));
    return Math.max(span / 40, Math.min(wanted, span / 6));
  }

  /** Rounds a place to the precision that a person would type: about a decimetre. */
  public static Place rounded(Place place) {
    return new Place(rounded(place.latitudeDegrees(), 1e6), rounded(place.longitudeDegrees(), 1e6));
  }

  public static Viewpoint rounded(Place place, double altitude, double heading, double pitch) {
    return new Viewpoint(
        rounded(place),
        rounded(altitude, 10),
        rounded((heading % 360 + 360) % 360, 100),
        rounded(pitch, 100));
  }

  static double heading(MapPoint from, MapPoint to) {
    return Math.toDegrees(Math.atan2(to.east() - from.east(), to.north() - from.north()));
  }

  static MapPoint step(MapPoint from, double headingDegrees, double metres) {
    double heading = Math.toRadians(headingDegrees);
    return new MapPoint(
        from.east() + metres * Math.sin(heading), from.north() + metres * Math.cos(heading));
  }

  private static double rounded(double value, double parts) {
    return Math.round(value * parts) / parts;
  }

  private static Eye eye(
      MapPoint subject, double height, double range, double heading, double pitch) {
    double down = Math.toRadians(-pitch);
    return new Eye(
        step(subject, heading, -range * Math.cos(down)),
        height + range * Math.sin(down),
        heading,
        pitch);
  }

  /** How much of the ground in the picture is past the edge. */
  private double emptyShare(Eye eye, MapPoint subject, double radius) {
    int empty = 0;
    for (int ahead = -1; ahead <= 3; ahead++) {
      for (int across = -1; across <= 1; across++) {
        MapPoint point =
            step(step(subject, eye.heading(), ahead * radius), eye.heading() + 90, across * radius);
        empty += Double.isNaN(terrain.heightAt(point)) ? 1 : 0;
      }
    }
    return empty / 15.0;
  }

  /** The line of sight must clear the ground by more, the farther it is from what is seen. */
  private boolean sees(Eye eye, MapPoint point) {
    double height = terrain.heightAt(point);
    for (int i = 2; i <= SIGHT_STEPS; i++) {
      double sight = height + 0.8 * (eye.altitude() - height) * i / SIGHT_STEPS;
      if (terrain.heightAt(point.towards(eye.point(), (double) i / SIGHT_STEPS)) > sight) {
        return false;
      }
    }
    return true;
  }

  private Viewpoint viewOf(Eye eye) {
    return rounded(
        site.frame().toPlace(eye.point()),
        eye.altitude(),
        eye.heading() + terrain.convergenceDegrees(eye.point()),
        eye.pitch());
  }
}
