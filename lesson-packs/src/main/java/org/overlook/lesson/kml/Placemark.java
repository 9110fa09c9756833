package org.overlook.lesson.kml;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.overlook.lesson.draft.ViewFraming;
import org.overlook.lesson.model.LessonSite;
import org.overlook.lesson.model.Stop;
import org.overlook.lesson.model.Viewpoint;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.overlay.read.HtmlToText;
import org.overlook.terrain.overlay.xml.Kml;
import org.overlook.terrain.overlay.xml.XmlElement;

/**
 * The part of a placemark that lies on a terrain.
 *
 * @param folder the element that holds it
 * @param text Markdown
 */
record Placemark(
    String id,
    XmlElement folder,
    String name,
    String text,
    Optional<Viewpoint> view,
    List<Stop.Pin> pins,
    List<Stop.Line> lines) {

  /** Empty if nothing of it is on the terrain. */
  static Optional<Placemark> read(
      XmlElement element, XmlElement folder, KmlViews views, KmlDescriptions descriptions) {
    LessonSite site = views.site();
    KmlOmissions omissions = views.omissions();
    String name = HtmlToText.plain(element.textOf("name")).replace('\n', ' ');
    List<Stop.Pin> pins = new ArrayList<>();
    List<Stop.Line> lines = new ArrayList<>();
    List<Place> all = new ArrayList<>();
    for (String shape : List.of("Point", "LineString", "LinearRing", "Track")) {
      for (XmlElement geometry : element.descendants(shape)) {
        List<Place> places = places(geometry);
        all.addAll(places);
        if (shape.equals("Point")) {
          places.stream()
              .filter(it -> hasHeight(site, it))
              .forEach(it -> pins.add(new Stop.Pin(it, name)));
        } else {
          runs(site, places)
              .forEach(it -> lines.add(new Stop.Line(it, lines.isEmpty() ? name : "")));
        }
      }
    }
    int kept = pins.size() + lines.stream().mapToInt(it -> it.points().size()).sum();
    if (kept == 0 && !all.isEmpty()) {
      omissions.add("Left out, placemarks that are off the terrain", name);
      return Optional.empty();
    }
    Optional<Viewpoint> view = views.in(element, name);
    if (kept == 0 && view.isEmpty()) {
      if (KmlViews.elementIn(element).isEmpty()) {
        omissions.add("Left out, placemarks with no place that can be read", name);
      }
      return Optional.empty();
    }
    if (kept < all.size()) {
      omissions.add("Cut, shapes that leave the terrain", name);
    }
    String text = descriptions.of(element);
    return Optional.of(
        new Placemark(element.attribute("id"), folder, name, text, view, pins, lines));
  }

  List<Place> places() {
    return Stream.concat(
            pins.stream().map(Stop.Pin::at), lines.stream().flatMap(it -> it.points().stream()))
        .toList();
  }

  private static List<Place> places(XmlElement geometry) {
    return Kml.tuples(geometry.textOf("coordinates") + " " + Kml.track(geometry))
        .filter(it -> it.length > 1 && Math.abs(it[1]) <= 90 && it[0] >= -180 && it[0] <= 360)
        .map(it -> ViewFraming.rounded(new Place(it[1], it[0] > 180 ? it[0] - 360 : it[0])))
        .toList();
  }

  private static List<List<Place>> runs(LessonSite site, List<Place> places) {
    List<List<Place>> runs = new ArrayList<>(List.of(new ArrayList<>()));
    for (Place place : places) {
      if (hasHeight(site, place)) {
        runs.get(runs.size() - 1).add(place);
      } else {
        runs.add(new ArrayList<>());
      }
    }
    return runs.stream().filter(it -> it.size() > 1).toList();
  }

  private static boolean hasHeight(LessonSite site, Place place) {
    return !Double.isNaN(site.terrain().heightAt(site.frame().toMap(place)));
  }
}
