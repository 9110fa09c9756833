package org.overlook.network.replica;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MasterTest {
  private static final long MILLI = 1_000_000;

  private final Master<Double> master = new MasterCatalogue(1).add("gauge", new TestGauge());

  @ParameterizedTest
  @CsvSource({"10, 100", "24, 240", "30, 300", "40, 300", "60, 300", "75, 300", "144, 300"})
  void releasesUpToThirtyStatesASecondAtAnyUnevenFrameRate(int fps, int inTenSeconds) {
    Random random = new Random(1);
    int released = 0;
    for (int frame = 0; frame < 10 * fps; frame++) {
      long nanos = frame * 1000 * MILLI / fps + random.nextLong(5 * MILLI);
      released += set(frame + 1, false, nanos) ? 1 : 0;
    }

    assertThat(released).isBetween(inTenSeconds, inTenSeconds + 1);
  }

  @Test
  void releasesAStopAndAJumpAtOnce() {
    set(1, false, 0);

    assertThat(set(2, false, MILLI)).as("an ordinary state").isFalse();
    assertThat(set(9, true, 2 * MILLI)).as("a jump").isTrue();
    assertThat(set(0, false, 3 * MILLI)).as("a stop").isTrue();
  }

  @Test
  void releasesNothingAtRest() {
    set(-1, false, 0);

    assertThat(set(-1, false, 1000 * MILLI)).isFalse();
    assertThat(set(-2, false, 2000 * MILLI)).isTrue();
  }

  @Test
  void releasesTheLastStateEvenIfNoFrameFollows() {
    set(1, false, 0);
    set(2, false, MILLI);

    assertThat(master.release(50 * MILLI)).isTrue();
    assertThat(master.released().orElseThrow().timeNanos()).isEqualTo(MILLI);
    assertThat(master.release(100 * MILLI)).isFalse();
  }

  private boolean set(double state, boolean jump, long nanos) {
    master.set(state, jump, nanos);
    return master.release(nanos);
  }
}
