package org.overlook.lesson.format;

import java.util.Locale;
import org.overlook.lesson.model.LessonSite;
import org.overlook.lesson.model.Viewpoint;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.grid.GridPoint;
import org.overlook.terrain.grid.HeightGrid;
import org.overlook.terrain.grid.Terrain;

/** What a view can see of a terrain. */
public final class ViewVisibility {
  private static final int SAMPLES = 12;
  private static final double FARTHEST_SPANS = 5;

  /** A little past the corners of a wide window. */
  private static final double WIDEST_DEGREES = 40;

  private ViewVisibility() {}

  /** Zero for an eye that is above the ground, or beside the terrain. */
  public static double metresUnderground(LessonSite site, Viewpoint view) {
    double depth =
        site.terrain().heightAt(site.frame().toMap(view.place())) - view.altitudeMetres();
    return depth > 0 ? depth : 0;
  }

  /** Whether a view shows the terrain: the eye is over it, or is near it and looks towards it. */
  public static boolean showsTerrain(LessonSite site, Viewpoint view) {
    Terrain terrain = site.terrain();
    HeightGrid grid = terrain.heights();
    MapPoint eye = site.frame().toMap(view.place());
    GridPoint over = terrain.placement().toGrid(eye);
    if (grid.covers(over.column(), over.row())) {
      return true;
    } else if (Math.hypot(eye.east(), eye.north()) > FARTHEST_SPANS * terrain.spanMetres()) {
      return false;
    }
    double heading = Math.toRadians(view.headingDegrees() - terrain.convergenceDegrees(eye));
    double pitch = Math.toRadians(view.pitchDegrees());
    double up = grid.summary().meanMetres() - view.altitudeMetres();
    for (int i = 0; i <= SAMPLES; i++) {
      for (int j = 0; j <= SAMPLES; j++) {
        MapPoint point =
            terrain
                .placement()
                .toMap((double) grid.columns() * i / SAMPLES, (double) grid.rows() * j / SAMPLES);
        double ahead =
            (point.east() - eye.east()) * Math.sin(heading)
                + (point.north() - eye.north()) * Math.cos(heading);
        double cosine =
            (ahead * Math.cos(pitch) + up * Math.sin(pitch))
                / Math.hypot(eye.distanceTo(point), up);
        if (cosine > Math.cos(Math.toRadians(WIDEST_DEGREES))) {
          return true;
        }
      }
    }
    return false;
  }

  /** Where a terrain is, to end a sentence with. */
  public static String whereIs(LessonSite site) {
    return String.format(
        Locale.ROOT,
        "%,.0f km across, round %s",
        Math.ceil(site.terrain().spanMetres() / 1000),
        format(site.frame().origin()));
  }

  public static String format(Place place) {
    return String.format(
        Locale.ROOT, "%.4f, %.4f", place.latitudeDegrees(), place.longitudeDegrees());
  }
}
