package org.overlook.core.field;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LegendTicksTest {
  @Test
  void heightsAreRoundInTheUnitsShown() {
    assertThat(LegendTicks.between(236, 1076, Units.METRIC)).containsExactly(400.0, 800.0);
    assertThat(LegendTicks.between(236, 1076, Units.FEET))
        .map(Units.FEET::height)
        .containsExactly("2,000 ft", "3,000 ft");
  }

  @ParameterizedTest
  @EnumSource(Units.class)
  void noHeightIsNearTheSummitTheLowestPointOrAnother(Units units) {
    var random = new Random(14);
    for (int i = 0; i < 2000; i++) {
      double low = random.nextDouble(-400, 4000);
      double range = Math.pow(10, random.nextDouble(1, 3.8));

      List<Double> ticks = LegendTicks.between(low, low + range, units);

      assertThat(ticks)
          .hasSizeBetween(2, 3)
          .allSatisfy(it -> assertThat(it).isBetween(low + range / 10, low + range - range / 10));
      assertThat(ticks.get(1) - ticks.get(0)).isGreaterThan(range / 4);
    }
  }

  @Test
  void levelGroundHasNone() {
    assertThat(LegendTicks.between(100, 100, Units.METRIC)).isEmpty();
  }

  @Test
  void theGreatestLossIsNotLabelled() {
    assertThat(LegendTicks.aroundZero(1031, Units.METRIC)).containsExactly(-500.0, 0.0, 500.0);
    assertThat(LegendTicks.aroundZero(1000, Units.METRIC)).containsExactly(-500.0, 0.0, 500.0);
  }
}
