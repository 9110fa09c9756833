package org.overlook.lesson.marking;

import java.util.List;
import org.locationtech.jts.geom.Geometry;
import org.overlook.lesson.model.Answer;
import org.overlook.lesson.model.Key;
import org.overlook.lesson.model.Question;
import org.overlook.terrain.analysis.Cell;
import org.overlook.terrain.analysis.Cells;
import org.overlook.terrain.analysis.water.Raindrop;
import org.overlook.terrain.geo.MapPoint;

/** Marks a pin by its distance from a place, or from an area. */
final class PinMarker implements Marker {
  private static final double USUAL_SHARE_OF_SPAN = 0.02;
  private static final int USUAL_CELLS = 3;

  /** The ties are cells that are just as right, such as the rest of a level summit. */
  private record Target(String name, List<MapPoint> points, Cells ties) {}

  private final Survey survey;
  private final Question question;
  private final Target target;
  private final List<Geometry> shapes;
  private final Truth truth;

  PinMarker(Survey survey, Question question, Key key) {
    this.survey = survey;
    this.question = question;
    this.target = target(survey, key);
    boolean area = target.points().size() > 2;
    this.shapes =
        area
            ? List.of(Outlines.enclosed(target.points()))
            : target.points().stream().map(Outlines::point).toList();
    double span = survey.terrain().spanMetres();
    double tolerance =
        Tolerance.metres(
            key,
            span,
            area ? 0 : Math.max(USUAL_SHARE_OF_SPAN * span, USUAL_CELLS * survey.cellMetres()));
    this.truth =
        new Truth(
            question.id(),
            (tolerance == 0 ? "In " : "Within " + distance(tolerance) + " of ") + target.name(),
            survey.site().onEarth(area ? Outlines.simplified(target.points()) : target.points()),
            area,
            List.of(),
            tolerance,
            key.source() == Key.Source.RAINDROP_EXIT ? key.places() : List.of(),
            key.explanation());
  }

  @Override
  public Truth truth() {
    return truth;
  }

  @Override
  public Grade grade(Answer answer) {
    if (answer.places().size() != 1) {
      return Grade.wrong(answer.places().isEmpty() ? "No answer" : "More than one pin");
    }
    MapPoint pin = survey.site().frame().toMap(answer.places().get(0));
    boolean tied =
        Cell.holding(survey.terrain(), pin)
            .filter(it -> target.ties().contains(it.column(), it.row()))
            .isPresent();
    double metres =
        tied ? 0 : shapes.stream().mapToDouble(Outlines.point(pin)::distance).min().orElseThrow();
    return Grade.of(
        question,
        metres <= truth.toleranceMetres() + 1e-3,
        (metres < 0.5 ? truth.outline() ? "In " : "At " : distance(metres) + " from ")
            + target.name());
  }

  private static Target target(Survey survey, Key key) {
    return switch (key.source()) {
      case HIGHEST_POINT -> peak("the summit", survey.highest(key));
      case STEEPEST_POINT -> peak("the steepest slope", survey.steepest(key));
      case RAINDROP_EXIT -> {
        MapPoint start = survey.place(key);
        Raindrop drop = survey.drainage().raindrop(start);
        yield new Target(
            switch (drop.end()) {
              case SEA -> "where the water meets the sea";
              case HOLLOW -> "where the water stops in a hollow";
              case EDGE, VOID -> "where the water leaves the map";
            },
            List.of(drop.endPoint()),
            Cells.NONE);
      }
      default ->
          key.places().size() > 2
              ? new Target("the right area", survey.outline(key), Cells.NONE)
              : new Target("the right place", List.of(survey.place(key)), Cells.NONE);
    };
  }

  private static Target peak(String name, Survey.Peak peak) {
    return new Target(name, List.of(peak.point()), peak.ties());
  }

  private static String distance(double metres) {
    return metres < 1000 ? Unit.METRES.write(metres, 2) : Unit.named("km").write(metres / 1000, 3);
  }
}
