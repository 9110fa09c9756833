package org.overlook.core.world.flight;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.overlook.terrain.geo.Vector3;

class FlyingTest {
  private static final Airspace RIDGE = new Airspace(Grounds.RIDGE);
  private static final Flying NORTHBOUND = Flying.level(new Vector3(0, -4000, 2000), 0, 134.1);

  @Test
  void fullYawIsThirtyDegreesASecondWithATimeConstantOfThreeTenths() {
    Flying turning = NORTHBOUND.holding(new Controls(0, 0, -1, 0));

    assertThat(turning.after(0.3, RIDGE).yawRate()).isCloseTo(-30 * (1 - 1 / Math.E), within(0.01));
    Flying steady = turning.after(5, RIDGE);
    double diameter =
        steady.after(6, RIDGE).pose().position().minus(steady.pose().position()).length();
    assertThat(diameter).isCloseTo(134.1 * 12 / Math.PI, within(0.05));
  }

  @Test
  void eachControlActsInItsOwnDirection() {
    assertThat(flown(new Controls(1, 0, 0, 0)).pose().position().up()).isGreaterThan(2050);
    assertThat(flown(new Controls(0, 0, 1, 0)).pose().position().east()).isGreaterThan(50);
    assertThat(flown(new Controls(0, 0, 0, -1)).speedMetresPerSecond()).isLessThan(70);
    Pose banked = flown(new Controls(0, 1, 0, 0)).pose();
    assertThat(banked.position().east()).isGreaterThan(50);
    assertThat(banked.right().up()).as("the right wing is down").isLessThan(-0.5);
  }

  @Test
  void theFlightIsTheSameAtAnyFrameRate() {
    Flying start = NORTHBOUND.holding(new Controls(0.2, -0.7, 0.4, 0.1));

    Vector3 slow = inFrames(start, 7).pose().position();
    Vector3 quick = inFrames(start, 144).pose().position();

    assertThat(slow.minus(start.pose().position()).length()).isGreaterThan(500);
    assertThat(slow.minus(quick).length()).isLessThan(0.05);
  }

  @Test
  void rotationDampsOutWhenReleasedAndStopBringsRest() {
    Flying released = flown(new Controls(0.3, 1, 1, 0)).holding(Controls.RELEASED).after(3, RIDGE);

    assertThat(released.after(2, RIDGE).pose().forward()).isEqualTo(released.pose().forward());
    assertThat(released.pose().rollDegrees()).isZero();
    assertThat(released.atRest()).isFalse();
    assertThat(released.stopped().atRest()).isTrue();
  }

  @Test
  void noFlyingTakesTheAircraftOrItsCameraUndergroundOrOutOfTheSkyBox() {
    Random random = new Random(4);
    Flying flying = NORTHBOUND;
    double closest = Double.POSITIVE_INFINITY;
    double farthest = 0;

    for (int frame = 0; frame < 20_000; frame++) {
      if (frame % 60 == 0) {
        flying =
            flying.holding(
                new Controls(random.nextInt(3) - 1, random.nextInt(5) == 0 ? 1 : 0, 0, 1));
      }
      flying = flying.after(1.0 / 20, RIDGE);
      Vector3 at = flying.pose().position();
      closest =
          Math.min(closest, Math.min(aboveRidge(at), aboveRidge(flying.camera(RIDGE).position())));
      farthest = Math.max(farthest, Math.max(Math.abs(at.east()), Math.abs(at.north())));
      assertThat(at.up()).isLessThanOrEqualTo(1600 + 10_050);
    }

    assertThat(closest).isCloseTo(5, within(0.01));
    assertThat(farthest).isCloseTo(5000 + 10_050 / 4.0, within(0.01));
  }

  private static double aboveRidge(Vector3 at) {
    return at.up()
        - 100
        - (Math.abs(at.east()) > 5000 ? 0 : Math.max(0, 1500 - Math.abs(at.north())));
  }

  private static Flying flown(Controls controls) {
    return NORTHBOUND.holding(controls).after(2, RIDGE);
  }

  private static Flying inFrames(Flying flying, int perSecond) {
    for (int frame = 0; frame < 8 * perSecond; frame++) {
      flying = flying.after(1.0 / perSecond, RIDGE);
    }
    return flying;
  }
}
