package org.overlook.core.tour;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.overlook.core.field.symbols.Drawing;
import org.overlook.core.field.symbols.Mark;
import org.overlook.core.field.symbols.Stroke;
import org.overlook.lesson.model.Question;
import org.overlook.lesson.model.Site;
import org.overlook.lesson.model.Stop;
import org.overlook.terrain.geo.Place;

/** What a stop puts on the ground. */
public final class StopMarks {
  private static final int MOST_CORNERS = 8;

  private StopMarks() {}

  /** Its pins, its lines with their labels, and the line of each profile that it asks for. */
  public static Drawing of(Stop stop, Site site) {
    List<Mark> marks = new ArrayList<>();
    List<Stroke> strokes = new ArrayList<>();
    stop.pins()
        .forEach(pin -> mark(site, Mark.Kind.PIN, pin.at(), pin.label()).ifPresent(marks::add));
    for (Stop.Line line : stop.lines()) {
      Stroke stroke = Stroke.along(site.terrain(), Stroke.Kind.MEASURE, site.onMap(line.points()));
      strokes.add(stroke);
      corners(line).stream()
          .filter(corner -> stop.pins().stream().noneMatch(pin -> pin.at().equals(corner)))
          .forEach(corner -> mark(site, Mark.Kind.WAYPOINT, corner, "").ifPresent(marks::add));
      if (!line.label().isEmpty() && !stroke.points().isEmpty()) {
        Mark.on(
                site.terrain(),
                Mark.Kind.WAYPOINT,
                stroke.points().get(stroke.points().size() / 2).onMap(),
                line.label())
            .ifPresent(marks::add);
      }
    }
    for (Question question : stop.questions()) {
      List<Place> line = question.line();
      if (line.size() > 1) {
        strokes.add(Stroke.along(site.terrain(), Stroke.Kind.MEASURE, site.onMap(line)));
        mark(site, Mark.Kind.WAYPOINT, line.get(0), "A").ifPresent(marks::add);
        mark(site, Mark.Kind.WAYPOINT, line.get(line.size() - 1), "B").ifPresent(marks::add);
      }
    }
    return new Drawing(marks, strokes);
  }

  /** Where a student would click to measure a line: its corners, or the ends of a winding one. */
  private static List<Place> corners(Stop.Line line) {
    List<Place> all = line.points();
    return all.size() <= MOST_CORNERS ? all : List.of(all.get(0), all.get(all.size() - 1));
  }

  public static Optional<Mark> mark(Site site, Mark.Kind kind, Place place, String text) {
    return Mark.on(site.terrain(), kind, site.frame().toMap(place), text);
  }
}
