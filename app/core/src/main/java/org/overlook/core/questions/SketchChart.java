package org.overlook.core.questions;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.overlook.core.classroom.quiz.QuestionState;
import org.overlook.core.field.ChartAxes;
import org.overlook.core.field.ComparedTerrain;
import org.overlook.core.field.ProfileLine;
import org.overlook.core.field.Units;
import org.overlook.lesson.model.LessonSite;
import org.overlook.lesson.model.Question;
import org.overlook.terrain.analysis.measure.Profile;

/** The axes and the lines of the chart on which a profile is sketched. */
public final class SketchChart {
  private final Profile ground;

  public SketchChart(Question question, LessonSite site) {
    ground = Profile.along(site.terrain(), site.onMap(question.line()));
  }

  /** The true ground along the question's line, which must not be shown before the reveal. */
  public Profile ground() {
    return ground;
  }

  /**
   * Axes that reach well past the ground, so as not to give it away. They allow for a survey that
   * is blended in.
   */
  public ChartAxes axes(Optional<ComparedTerrain> comparison, double blend, Units units) {
    var heights = new DoubleSummaryStatistics();
    heights.combine(ground.heights());
    comparison
        .filter(it -> blend > 0)
        .ifPresent(it -> heights.combine(ground.on(it.other()).heights()));
    boolean known = heights.getCount() > 0;
    double relief = known ? Math.max(10, heights.getMax() - heights.getMin()) : 100;
    double lowest = (known ? heights.getMin() : 0) - relief / 5;
    return ChartAxes.spanning(units, ground.lengthMetres(), lowest, lowest + 1.4 * relief);
  }

  /** The class's sketches, and then the truth. There are none before the reveal. */
  public List<ProfileLine> revealed(QuestionState state, ChartAxes axes) {
    List<ProfileLine> lines = new ArrayList<>();
    state.drawings().stream()
        .filter(it -> it.heights().size() > 1)
        .forEach(other -> lines.add(line(other.heights(), "answer", axes)));
    state
        .reveal()
        .map(it -> it.truth().heights())
        .filter(it -> it.size() > 1)
        .ifPresent(truth -> lines.add(line(truth, "truth", axes)));
    return lines;
  }

  /** A line through heights that are evenly spaced from end to end, held within the axes. */
  public ProfileLine line(List<Double> metres, String role, ChartAxes axes) {
    List<Profile.Sample> samples =
        IntStream.range(0, metres.size())
            .mapToObj(
                i -> {
                  double along = ground.lengthMetres() * i / (metres.size() - 1);
                  return new Profile.Sample(
                      along,
                      ground.at(along).point(),
                      Math.max(axes.lowMetres(), Math.min(axes.highMetres(), metres.get(i))));
                })
            .toList();
    return new ProfileLine(new Profile(samples, Optional.empty()), role);
  }
}
