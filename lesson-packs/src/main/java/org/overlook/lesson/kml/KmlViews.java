package org.overlook.lesson.kml;

import java.util.Locale;
import java.util.Optional;
import org.apache.commons.lang3.math.NumberUtils;
import org.overlook.lesson.draft.ViewFraming;
import org.overlook.lesson.format.ViewVisibility;
import org.overlook.lesson.model.LessonSite;
import org.overlook.lesson.model.Viewpoint;
import org.overlook.terrain.geo.LocalFrame;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.overlay.xml.XmlElement;

/** Turns a Camera or a LookAt into an eye over a terrain. */
record KmlViews(LessonSite site, KmlOmissions omissions) {
  private static final double CLEARANCE_METRES = 10;

  static Optional<XmlElement> elementIn(XmlElement parent) {
    return parent.child("Camera").or(() -> parent.child("LookAt"));
  }

  /** KML's default for a number that is left out is 0. */
  static double number(XmlElement parent, String name) {
    String text = parent.textOf(name);
    return text.isEmpty() ? 0 : NumberUtils.toDouble(text, Double.NaN);
  }

  /** Empty if it has no view, or one that cannot be read or shows none of the terrain. */
  Optional<Viewpoint> in(XmlElement parent, String name) {
    Optional<XmlElement> element = elementIn(parent);
    if (element.isEmpty()) {
      return Optional.empty();
    }
    try {
      Viewpoint view = read(element.get());
      if (ViewVisibility.showsTerrain(site, view)) {
        if (number(element.get(), "roll") != 0) {
          omissions.add("Made level, views that were rolled", name);
        }
        return Optional.of(aboveGround(view, name));
      }
      omissions.add("Left out, views that show none of the terrain", name);
    } catch (IllegalArgumentException e) {
      omissions.add("Left out, views whose numbers cannot be read", name);
    }
    return Optional.empty();
  }

  private Viewpoint read(XmlElement view) {
    var place = new Place(number(view, "latitude"), number(view, "longitude"));
    double heading = number(view, "heading");
    double tilt = number(view, "tilt");
    double altitude = number(view, "altitude");
    double range = number(view, "range");
    if (!Double.isFinite(heading + tilt + altitude + range)) {
      throw new IllegalArgumentException("Not a number");
    }
    String mode = view.textOf("altitudeMode").toLowerCase(Locale.ROOT);
    double base = mode.equals("absolute") ? 0 : ground(place);
    if (view.name().equals("Camera")) {
      // A camera is never clamped to the ground: its altitude is then above the ground.
      return ViewFraming.rounded(
          place, base + altitude, heading, Math.max(0, Math.min(180, tilt)) - 90);
    }
    boolean clamped = !mode.equals("absolute") && !mode.startsWith("relative");
    double down = Math.toRadians(90 - Math.max(0, Math.min(90, tilt)));
    var around = new LocalFrame(place);
    double back = -range * Math.cos(down);
    var eye =
        new MapPoint(
            back * Math.sin(Math.toRadians(heading)), back * Math.cos(Math.toRadians(heading)));
    return ViewFraming.rounded(
        around.toPlace(eye),
        base + (clamped ? 0 : altitude) + range * Math.sin(down),
        heading + around.convergenceDegrees(eye),
        -Math.toDegrees(down));
  }

  /** Beside the terrain or in a void, the best guess is its mean height. */
  private double ground(Place place) {
    double height = site.terrain().heightAt(site.frame().toMap(place));
    return Double.isNaN(height) ? site.terrain().heights().summary().meanMetres() : height;
  }

  private Viewpoint aboveGround(Viewpoint view, String name) {
    double depth = ViewVisibility.metresUnderground(site, view);
    if (depth == 0) {
      return view;
    }
    omissions.add("Raised, views that were under this terrain's ground", name);
    return ViewFraming.rounded(
        view.place(),
        view.altitudeMetres() + depth + CLEARANCE_METRES,
        view.headingDegrees(),
        view.pitchDegrees());
  }
}
