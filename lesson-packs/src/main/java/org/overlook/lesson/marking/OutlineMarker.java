package org.overlook.lesson.marking;

import java.util.List;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.overlook.lesson.model.Answer;
import org.overlook.lesson.model.AnswerKey;
import org.overlook.lesson.model.LessonSite;
import org.overlook.lesson.model.Question;
import org.overlook.terrain.analysis.Cell;
import org.overlook.terrain.geo.MapPoint;

/**
 * Marks an outline by the area that is in it or in the true one, but not in both. That area is
 * measured as a share of their union or, if the tolerance is a length, as the width of a strip
 * along the true edge.
 */
final class OutlineMarker implements QuestionMarker {
  private static final Tolerance USUAL = new Tolerance(new Quantity(30, Unit.PERCENT), true);

  private final LessonSite site;
  private final Question question;
  private final Geometry right;
  private final double edgeMetres;
  private final Tolerance tolerance;
  private final Truth truth;

  OutlineMarker(TerrainQueries terrainQueries, Question question, AnswerKey key) {
    this.site = terrainQueries.site();
    this.question = question;
    this.tolerance = Tolerance.of(key, Unit.METRES).orElse(USUAL);
    boolean basin = key.source() == AnswerKey.Source.BASIN;
    List<MapPoint> corners =
        basin ? terrainQueries.basin(key).outline() : terrainQueries.outline(key);
    List<MapPoint> simple = Outlines.simplified(corners);
    this.right = Outlines.enclosed(corners);
    this.edgeMetres = Outlines.enclosed(simple).getLength();
    this.truth =
        new Truth(
            question.id(),
            (basin ? "A basin of " : "An area of ")
                + Unit.SQUARE_KILOMETRES.write(right.getArea() / 1e6, 3),
            site.onEarth(simple),
            true,
            List.of(),
            0,
            basin ? site.onEarth(drops(simple)) : List.of(),
            key.explanation());
  }

  @Override
  public Truth truth() {
    return truth;
  }

  @Override
  public Grade grade(Answer answer) {
    Geometry drawn = Outlines.enclosed(site.onMap(answer.places()));
    if (drawn.isEmpty()) {
      return Grade.wrong(answer.places().isEmpty() ? "No answer" : "The outline encloses nothing");
    }
    double shared = OverlayNGRobust.overlay(right, drawn, OverlayNG.INTERSECTION).getArea();
    if (shared == 0) {
      return Grade.wrong("Outside the right area");
    }
    double either = right.getArea() + drawn.getArea() - shared;
    String reason = "%d%% overlap with the right area".formatted(Math.round(100 * shared / either));
    return tolerance.isShare()
        ? Grade.scaled(
            question, 100 * (either - shared) / either - 1e-6, tolerance.amount().value(), reason)
        : Grade.scaled(
            question,
            (either - shared) / edgeMetres - 1e-6,
            tolerance.amount().in(Unit.METRES),
            reason);
  }

  /** Places just inside the divide, all the way round. */
  private List<MapPoint> drops(List<MapPoint> outline) {
    Geometry inner = Outlines.enclosed(outline).buffer(-0.06 * Math.sqrt(right.getArea()));
    Coordinate[] edge = inner.getCoordinates();
    return IntStream.range(0, Math.min(edge.length, Truth.MOST_DROPS))
        .mapToObj(i -> edge[i * edge.length / Truth.MOST_DROPS])
        .map(at -> new MapPoint(at.x, at.y))
        .filter(
            at ->
                right.contains(Outlines.point(at)) && Cell.holding(site.terrain(), at).isPresent())
        .distinct()
        .toList();
  }
}
