package org.overlook.lesson.worksheet;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.overlook.lesson.model.AnswerKey;
import org.overlook.terrain.analysis.Cell;
import org.overlook.terrain.analysis.SlopeGrid;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.grid.HeightGrid;
import org.overlook.terrain.grid.Terrain;

/**
 * Spot heights or slopes, for a map whose contours cannot show a student the highest or steepest
 * point. The runners-up get a spot too, as on a published map, so that a spot does not give the
 * answer away.
 */
final class SpotReadings {
  private static final int COUNT = 8;

  /** A figure that is written beside a dot. */
  record Spot(MapPoint at, String figure) {}

  private SpotReadings() {}

  /** The greatest values of the ground, each some way from all that are greater. */
  static List<Spot> of(
      PrintedQuestion printedQuestion, Terrain ground, PrintUnits printUnits, double apartMetres) {
    boolean heights = printedQuestion.source() == AnswerKey.Source.HIGHEST_POINT;
    HeightGrid values = heights ? ground.heights() : slopes(ground);
    List<Spot> spots = new ArrayList<>();
    for (int i = 0; i < COUNT; i++) {
      greatest(values, ground, spots, apartMetres)
          .ifPresent(
              cell -> {
                float value = values.at(cell.column(), cell.row());
                spots.add(
                    new Spot(
                        cell.centre(ground),
                        heights
                            ? printUnits.length(value)
                            : String.format(Locale.ROOT, "%.1f°", value)));
              });
    }
    return spots;
  }

  private static Optional<Cell> greatest(
      HeightGrid values, Terrain ground, List<Spot> taken, double apartMetres) {
    Optional<Cell> best = Optional.empty();
    float most = Float.NEGATIVE_INFINITY;
    for (int row = 0; row < values.rows(); row++) {
      for (int column = 0; column < values.columns(); column++) {
        if (values.inside(column, row) > most) {
          MapPoint at = ground.placement().toMap(column, row);
          if (taken.stream().allMatch(it -> it.at().distanceTo(at) >= apartMetres)) {
            most = values.inside(column, row);
            best = Optional.of(new Cell(column, row));
          }
        }
      }
    }
    return best;
  }

  private static HeightGrid slopes(Terrain ground) {
    SlopeGrid slopes = SlopeGrid.of(ground, share -> {});
    int columns = ground.heights().columns();
    float[] degrees = new float[columns * ground.heights().rows()];
    for (int i = 0; i < degrees.length; i++) {
      degrees[i] = slopes.degreesAt(i % columns, i / columns);
    }
    return new HeightGrid(columns, ground.heights().rows(), degrees);
  }
}
