package org.overlook.core.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.overlook.core.world.flight.AircraftView;
import org.overlook.core.world.flight.Airspace;
import org.overlook.core.world.flight.OrbitView;
import org.overlook.core.world.flight.Pose;
import org.overlook.core.world.flight.View;
import org.overlook.network.replica.Replica.Snapshot;
import org.overlook.terrain.geo.Vector3;
import org.overlook.terrain.grid.HeightGrid;
import org.overlook.terrain.grid.Placement;
import org.overlook.terrain.grid.Terrain;

class ViewPredictorTest {
  private static final long MILLI = 1_000_000;
  private static final Terrain PLAIN =
      new Terrain(
          "Plain",
          new HeightGrid(11, 11, new float[121]),
          Placement.even(11, 11, 1000, 1000),
          Optional.empty());

  private final ViewPredictor viewPredictor = new ViewPredictor(new Airspace(PLAIN));

  @Test
  void predictsAnAircraftForHalfASecondAndNoLonger() {
    Snapshot<View> state = at(0, northbound(0, 0));

    assertThat(position(state, 200).north()).isCloseTo(20, within(1e-6));
    assertThat(position(state, 9000).north()).isCloseTo(50, within(1e-6));
  }

  @Test
  void predictsAnOrbitAlongItsCircleFor150Milliseconds() {
    OrbitView turning =
        new OrbitView(Vector3.ZERO, 350, -60, 2000, new OrbitView.Rates(Vector3.ZERO, 100, 0, 0));

    View drawn = viewPredictor.draw(at(0, turning), 1000 * MILLI);

    assertThat(drawn.pose().headingDegrees()).isCloseTo(5, within(1e-6));
    assertThat(drawn.pose().position().withUp(0).length()).isCloseTo(1000, within(1e-6));
  }

  @Test
  void blendsACorrectionAwayWithoutOvershooting() {
    position(at(0, northbound(0, 0)), 90);
    Snapshot<View> corrected = at(100, northbound(10, 10));

    double east = position(corrected, 100).east();
    assertThat(east).isBetween(0.1, 2.0);
    for (int millis = 110; millis <= 600; millis += 10) {
      double next = position(corrected, millis).east();
      assertThat(next).isBetween(east, 10.0);
      east = next;
    }
    assertThat(east).isGreaterThan(9.8);
  }

  @Test
  void blendsAnOrbitTheShortWayRoundAndEndsExactlyAtRest() {
    OrbitView last = OrbitView.still(Vector3.ZERO, 10, -60, 2000);
    viewPredictor.draw(at(-60_000, OrbitView.still(Vector3.ZERO, 350, -60, 2000)), 0);

    assertThat(viewPredictor.draw(at(0, last), 16 * MILLI).pose().headingDegrees())
        .isBetween(351.0, 359.0);
    assertThat(viewPredictor.draw(at(0, last), 2000 * MILLI)).isEqualTo(last);
  }

  @Test
  void cutsToAJump() {
    position(at(0, northbound(0, 0)), 90);

    assertThat(position(new Snapshot<>(northbound(500, 0), 100 * MILLI, 1), 100).east())
        .isEqualTo(500);
  }

  @Test
  void cutsToThePresentAfterALongBreak() {
    position(at(0, northbound(0, 0)), 9990);

    assertThat(position(at(10_000, northbound(0, 1000)), 10_000).north()).isEqualTo(1000);
  }

  @Test
  void aStateFromAfterTheFrameWaitsForTheNextFrameOnly() {
    position(at(0, northbound(0, 0)), 0);

    assertThat(position(at(50, northbound(0, 5)), 33).north()).isCloseTo(3.3, within(1e-6));
    assertThat(position(at(900, northbound(99, 5)), 66).east()).isPositive();
  }

  @Test
  void aCorrectionNeverPushesTheViewUnderground() {
    position(at(0, AircraftView.level(new Vector3(0, 0, 5), 0, 100)), 0);
    position(at(1, AircraftView.level(new Vector3(0, 0, 100), 0, 100)), 1);
    AircraftView high = AircraftView.level(new Vector3(0, 0, 100), 0, 100);
    AircraftView diving =
        new AircraftView(
            new Pose(high.pose().position(), 0, -80, 0), 340, 0, 0, high.controls(), false);

    for (int millis = 2; millis < 500; millis += 10) {
      assertThat(position(at(2, diving), millis).up()).isGreaterThanOrEqualTo(5);
    }
  }

  private Vector3 position(Snapshot<View> newest, long frameMillis) {
    return viewPredictor.draw(newest, frameMillis * MILLI).pose().position();
  }

  private static Snapshot<View> at(long millis, View view) {
    return new Snapshot<>(view, millis * MILLI, 0);
  }

  private static AircraftView northbound(double east, double north) {
    return AircraftView.level(new Vector3(east, north, 500), 0, 100);
  }
}
