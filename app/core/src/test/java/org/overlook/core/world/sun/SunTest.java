package org.overlook.core.world.sun;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.ByteBuffer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.overlook.terrain.geo.Vector3;

class SunTest {
  /** At noon the sun is 90 degrees, less the latitude, plus or minus the Earth's tilt of 23.44. */
  @ParameterizedTest
  @CsvSource({
    "46.2, 172, 12, 67.24, 180",
    "46.2, 355, 12, 20.36, 180",
    "-43.6, 355, 12, 69.84, 0",
    "80, 172, 0, 13.44, 0",
    "80, 355, 12, -13.44, 180",
    "0, 172, 6, 0, 66.56",
    "0, 355, 18, 0, 246.56"
  })
  void itStandsWhereGeometryPutsItAtTheSolstices(
      double latitude, int day, double hour, double elevation, double azimuth) {
    Vector3 direction = new Sun(day, hour, 0).direction(latitude);

    assertThat(Math.toDegrees(direction.minus(Vector3.towards(azimuth, elevation)).length()))
        .isLessThan(0.05);
  }

  @Test
  void itRisesDueEastAtTheEquinox() {
    Vector3 direction = new Sun(80, 6, 0).direction(46.2);

    assertThat(direction.east()).isCloseTo(1, within(1e-4));
  }

  @Test
  void itsClockRunsOnIntoTheNewYear() {
    assertThat(new Sun(365, 23, 3600).after(2.5)).isEqualTo(new Sun(1, 1.5, 3600));
  }

  @Test
  void aStateThatIsNoSunIsDropped() {
    SunType type = new SunType();
    ByteBuffer good = type.encode(new Sun(138, 8.5, 600));

    assertThat(type.decode(good.duplicate())).contains(new Sun(138, 8.5, 600));
    assertThat(type.decode(good.duplicate().limit(9))).isEmpty();
    assertThat(type.decode(good.putDouble(2, Double.NaN))).isEmpty();
  }
}
