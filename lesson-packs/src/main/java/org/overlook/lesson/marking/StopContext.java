package org.overlook.lesson.marking;

import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.overlook.lesson.model.Look;
import org.overlook.lesson.model.Question;
import org.overlook.lesson.model.Stop;
import org.overlook.terrain.analysis.contour.Contours;
import org.overlook.terrain.geo.HeightUnit;
import org.overlook.terrain.grid.Terrain;

/**
 * What a student has to work with at the stop that asks a question.
 *
 * @param blend how far the ground shown is towards the lesson's other terrain
 * @param interval between contours, in their unit; zero to suit the terrain
 * @param hasOnlyContours whether the stop withholds every tool that reads a height or a rise
 */
record StopContext(
    double blend,
    double interval,
    HeightUnit unit,
    boolean showsContours,
    boolean hasOnlyContours) {
  /** A question that none of the stops asks is taken to have the plain look and every tool. */
  static StopContext of(Question question, List<Stop> stops) {
    return stops.stream()
        .filter(stop -> stop.questions().stream().anyMatch(it -> it.id().equals(question.id())))
        .findFirst()
        .map(stop -> of(stop.look(), stop.tools()))
        .orElseGet(() -> of(Look.PLAIN, EnumSet.allOf(Stop.Tool.class)));
  }

  private static StopContext of(Look look, Set<Stop.Tool> tools) {
    return new StopContext(
        look.blend(),
        look.interval(),
        look.feet() ? HeightUnit.FEET : HeightUnit.METRES,
        look.contours() || look.layout() != Look.Layout.INSET,
        Collections.disjoint(tools, Set.of(Stop.Tool.PROBE, Stop.Tool.RULER, Stop.Tool.PROFILE)));
  }

  StopContext onOwnTerrain() {
    return new StopContext(0, interval, unit, showsContours, hasOnlyContours);
  }

  /**
   * Takes the lesson's own terrain, which sets the automatic interval whichever ground is shown.
   */
  double intervalMetres(Terrain terrain) {
    return unit.metres() * (interval > 0 ? interval : Contours.automaticInterval(terrain, unit));
  }
}
