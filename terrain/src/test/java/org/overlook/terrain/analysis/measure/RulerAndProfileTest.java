package org.overlook.terrain.analysis.measure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.overlook.terrain.analysis.FormulaTerrains;
import org.overlook.terrain.geo.LocalFrame;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.grid.Terrain;

class RulerAndProfileTest {
  /** Rises 3 m in every 4 m east. */
  private final Terrain ramp = FormulaTerrains.of(101, 101, (c, r) -> 7.5 * c);

  @Test
  void upAThreeFourFiveSlope() {
    Ruler ruler = Ruler.along(ramp, List.of(new MapPoint(0, 0), new MapPoint(400, 0)));

    assertThat(ruler.mapMetres()).isCloseTo(400, within(1e-6));
    assertThat(ruler.groundMetres()).isCloseTo(500, within(1e-3));
    assertThat(ruler.bearingDegrees()).isEqualTo(90);
    assertThat(ruler.gradientDegrees()).isCloseTo(36.87, within(0.001));
    assertThat(ruler.gradientPercent()).isCloseTo(75, within(1e-3));
    assertThat(ruler.gradientFeetAMile()).isCloseTo(3960, within(0.01));
    assertThat(ruler.voidMetres()).isZero();
  }

  @Test
  void aBendAddsItsLegsAndTheBearingIsFromEndToEnd() {
    Ruler ruler =
        Ruler.along(
            ramp, List.of(new MapPoint(0, 0), new MapPoint(0, -400), new MapPoint(-400, -400)));

    assertThat(ruler.groundMetres()).isCloseTo(900, within(1e-3));
    assertThat(ruler.bearingDegrees()).isEqualTo(225);
    assertThat(ruler.gradientPercent()).isCloseTo(-37.5, within(1e-3));
  }

  @Test
  void aMeridianFarFromTheCentreRunsTrueNorth() {
    Terrain tile = FormulaTerrains.geographic(new Place(61, 10), 1, 100, at -> 0);
    LocalFrame frame = tile.frame().orElseThrow();

    Ruler ruler =
        Ruler.along(
            tile,
            List.of(frame.toMap(new Place(60.9, 10.95)), frame.toMap(new Place(60.1, 10.95))));

    assertThat(ruler.bearingDegrees()).isCloseTo(180, within(0.005));
    // A degree of latitude is 111,421 m long at 60.5 degrees.
    assertThat(ruler.mapMetres()).isCloseTo(0.8 * 111_421, within(2.0));
  }

  @Test
  void onePointHasNoLengthBearingOrGradient() {
    Ruler ruler = Ruler.along(ramp, List.of(new MapPoint(5, 5), new MapPoint(5, 5)));

    assertThat(ruler).isEqualTo(new Ruler(0, 0, Double.NaN, 0, 0));
    assertThat(ruler.gradientDegrees()).isNaN();
    assertThatIllegalArgumentException().isThrownBy(() -> Ruler.along(ramp, List.of()));
  }

  @Test
  void aVoidIsAGapThatIsMeasured() {
    Terrain holed = FormulaTerrains.drawn("000....999");
    List<MapPoint> path = List.of(FormulaTerrains.at(holed, 0, 0), FormulaTerrains.at(holed, 9, 0));

    Profile profile = Profile.along(holed, path);

    assertThat(profile.voidMetres()).isCloseTo(40, within(5.01));
    assertThat(profile.at(45).isVoid()).isTrue();
    assertThat(profile.heights().getMax()).isCloseTo(9, within(1e-6));
    assertThat(profile.groundMetres()).isCloseTo(90.9, within(0.15));
    assertThat(profile.toCsv())
        .startsWith("distance_m,lat,lon,elevation_m\n0.00,,,0.00\n")
        .contains("\n45.00,,,\n")
        .endsWith("90.00,,,9.00\n");
    assertThat(
            Ruler.along(holed, List.of(path.get(0), FormulaTerrains.at(holed, 4, 0))).riseMetres())
        .isNaN();
  }

  @Test
  void aCursorReadsBetweenSamplesAndStopsAtTheEnds() {
    Profile profile = Profile.along(ramp, List.of(new MapPoint(0, 0), new MapPoint(100, 0)));

    assertThat(profile.at(42).point().east()).isCloseTo(42, within(1e-6));
    assertThat(profile.at(42).heightMetres()).isCloseTo(375 + 31.5, within(1e-3));
    assertThat(profile.at(-3).distanceMetres()).isZero();
    assertThat(profile.at(1000).point()).isEqualTo(new MapPoint(100, 0));
    assertThat(profile.on(FormulaTerrains.of(101, 101, (c, r) -> 8)).at(42).heightMetres())
        .isCloseTo(8, within(1e-6));
  }
}
