package org.overlook.web.land;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.overlook.core.session.TerrainSession;
import org.overlook.core.world.sun.Sun;

class LookPacerTest {
  private static final long SECOND = 1_000_000_000;
  private static final long FRAME = SECOND / 15;
  private static final GroundOrder STILL =
      GroundOrder.of(new TerrainSession(Cone.LANDSCAPE, 0), GroundWashes.Washes.NONE, 0);

  private final BakeBudget budget = new BakeBudget();
  private final LookPacer ana = new LookPacer(budget, 1);
  private final LookPacer ben = new LookPacer(budget, 1);

  @Test
  void aSingleChangeIsBakedAtOnceAndExactly() {
    ana.choose(STILL, 0);

    assertThat(ana.choose(sunAt(9.123), FRAME)).isEqualTo(sunAt(9.123));
  }

  @Test
  void aRunningSunTakesAQuarterOfACoreHoweverManySeatsShowIt() {
    Set<GroundOrder> baked = new HashSet<>();
    for (long now = 0; now < 60 * SECOND; now += FRAME) {
      double hours = 6 + now / 5e9;
      // Each seat's clock differs a little from the next's.
      Set<GroundOrder> chosen = new HashSet<>();
      chosen.add(ana.choose(sunAt(hours), now));
      chosen.add(ben.choose(sunAt(hours + 1e-7), now));
      if (now > SECOND && baked.addAll(chosen)) {
        budget.spend(SECOND);
      }
    }

    assertThat(baked).hasSizeBetween(13, 16);
  }

  @Test
  void aSunThatStopsIsExactWithinHalfASecond() {
    for (int frame = 0; frame < 30; frame++) {
      ana.choose(sunAt(9 + frame / 77.0), frame * FRAME);
    }
    budget.spend(5 * SECOND);

    assertThat(ana.choose(sunAt(12.345), 30 * FRAME)).isNotEqualTo(sunAt(12.345));
    assertThat(ana.choose(sunAt(12.345), 37 * FRAME)).isEqualTo(sunAt(12.345));
  }

  private static GroundOrder sunAt(double hours) {
    return new GroundOrder(
        STILL.layers(),
        STILL.imports(),
        STILL.washes(),
        Optional.of(new Sun(100, hours, 0)),
        STILL.water());
  }
}
