package org.overlook.desktop.ui.author;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.overlook.core.authoring.Asking;
import org.overlook.core.authoring.Edits;
import org.overlook.core.authoring.Review;
import org.overlook.core.field.symbols.Drawing;
import org.overlook.core.field.symbols.Mark;
import org.overlook.core.field.symbols.Stroke;
import org.overlook.core.tour.StopMarks;
import org.overlook.desktop.ui.kit.Words;
import org.overlook.lesson.marking.Truth;
import org.overlook.lesson.model.Site;
import org.overlook.lesson.model.Stop;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Place;

/**
 * What the editor draws on the ground: a stop as students see it, and what only its author does.
 */
final class Sketches {
  private Sketches() {}

  static Drawing of(Stop stop, Optional<Asking> open, Review review, Site site) {
    List<Drawing> parts = new ArrayList<>(List.of(StopMarks.of(stop, site)));
    stop.lines().stream()
        .filter(it -> it.points().size() == 1)
        .forEach(it -> parts.add(corners(it.points(), site)));
    open.ifPresent(asking -> parts.add(corners(asking.places(), site)));
    open.map(asking -> review.truths().get(asking.id()))
        .ifPresent(truth -> parts.add(truth(truth, site)));
    return Drawing.of(parts);
  }

  private static Drawing corners(List<Place> places, Site site) {
    return new Drawing(marks(places, Mark.Kind.POINT, "", site), List.of());
  }

  private static Drawing truth(Truth truth, Site site) {
    List<Place> places = truth.places();
    if (truth.outline() && !places.isEmpty()) {
      List<MapPoint> ring = site.onMap(Edits.put(places, places.size(), places.get(0)));
      return new Drawing(List.of(), List.of(Stroke.along(site.terrain(), Stroke.Kind.TRUTH, ring)));
    }
    return new Drawing(marks(places, Mark.Kind.TRUTH, Words.of("lesson.truth"), site), List.of());
  }

  private static List<Mark> marks(List<Place> places, Mark.Kind kind, String text, Site site) {
    return places.stream().flatMap(it -> StopMarks.mark(site, kind, it, text).stream()).toList();
  }
}
