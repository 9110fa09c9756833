package org.overlook.core.field;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.overlook.lesson.marking.Quantity;
import org.overlook.lesson.marking.Unit;
import org.overlook.terrain.analysis.change.TerrainChange;
import org.overlook.terrain.geo.LocalFrame;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.grid.HeightGrid;
import org.overlook.terrain.grid.Placement;
import org.overlook.terrain.grid.Terrain;

/** On a slope that climbs 3 in 4 to the east, and was 1,027 m higher in an earlier survey. */
class MeasurementCalculatorTest {
  private static final Terrain NOW = slope(2000);
  private static final ComparedTerrain EARLIER =
      new ComparedTerrain(TerrainChange.between(NOW, slope(3027), share -> {}), true);
  private static final MapPoint MIDDLE = new MapPoint(0, 0);

  private static Terrain slope(double middleMetres) {
    float[] metres = new float[41 * 41];
    for (int i = 0; i < metres.length; i++) {
      metres[i] = (float) (middleMetres + 75 * (i % 41 - 20));
    }
    return new Terrain(
        "Slope",
        new HeightGrid(41, 41, metres),
        Placement.even(41, 41, 100, 100),
        Optional.of(new LocalFrame(new Place(46, -122))));
  }

  private static MeasurementResult measure(
      Measurement.Tool tool, double blend, Units units, MapPoint... points) {
    var request =
        new MeasurementCalculator.Request(
            Measurement.of(tool).at(List.of(points)), Optional.of(EARLIER), blend, units);
    return new MeasurementCalculator(new HydrologyCache(NOW), request, share -> {}).measure();
  }

  private static String reading(MeasurementResult measurementResult, String name) {
    return measurementResult.facts.stream()
        .filter(it -> it.key().equals("field." + name))
        .findAny()
        .orElseThrow()
        .value();
  }

  private static void assertReadAs(
      MeasurementResult measurementResult, String name, String unit, double expected) {
    Unit asked = Unit.named(unit);
    assertThat(Quantity.read(reading(measurementResult, name), asked).in(asked))
        .as(reading(measurementResult, name))
        .isCloseTo(expected, withinPercentage(0.5));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      0 | 2,000 m | After
      1 | 3,027 m | Before
      0.25 | 2,257 m | 75% of the way from before to after
      """)
  void probeReadsTheGroundShownAndNamesItsSurvey(double blend, String height, String survey) {
    MeasurementResult probe = measure(Measurement.Tool.PROBE, blend, Units.METRIC, MIDDLE);

    assertThat(reading(probe, "height")).isEqualTo(height);
    assertThat(reading(probe, "survey")).isEqualTo(survey);
    assertThat(reading(probe, "changed")).isEqualTo("−1,027 m");
  }

  @ParameterizedTest
  @EnumSource(Units.class)
  void readingsCanBeCopiedIntoAnAnswer(Units units) {
    MeasurementResult probe = measure(Measurement.Tool.PROBE, 0, units, MIDDLE);
    assertReadAs(probe, "height", "m", 2000);
    assertReadAs(probe, "changed", "m", -1027);
    assertReadAs(probe, "slope", "%", 75);
    assertReadAs(probe, "aspect", "degrees", 270);

    MeasurementResult ruler =
        measure(Measurement.Tool.RULER, 0, units, MIDDLE, new MapPoint(1600, 0));
    assertReadAs(ruler, "map", "km", 1.6);
    assertReadAs(ruler, "ground", "km", 2);
    assertReadAs(ruler, "bearing", "degrees", 90);
    assertReadAs(ruler, "rise", "m", 1200);
    assertReadAs(ruler, "gradient", "degrees", 36.87);
    assertReadAs(ruler, "gradient", "%", 75);
    assertReadAs(ruler, "gradient", "m/km", 750);

    MeasurementResult area =
        measure(
            Measurement.Tool.AREA, 0, units, MIDDLE, new MapPoint(1000, 0), new MapPoint(0, 1000));
    assertReadAs(area, "area.map", "km2", 0.5);

    // 41 by 41 cells of a hectare, each 1,027 m lower.
    assertReadAs(measure(Measurement.Tool.CHANGE, 0, units), "lost", "km3", 17.26);
  }
}
