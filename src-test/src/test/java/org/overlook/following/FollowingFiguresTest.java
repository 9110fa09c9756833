package org.overlook.following;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.overlook.bench.following.FollowingComparison;
import org.overlook.bench.following.SimulatedFlight;
import org.overlook.core.world.flight.Airspace;
import org.overlook.core.world.flight.Pose;
import org.overlook.core.world.flight.TestFlight.Kind;
import org.overlook.lab.measure.FollowingStats;
import org.overlook.lab.measure.RecordedTrack;
import org.overlook.lesson.catalog.BundledTerrain;
import org.overlook.network.sim.Link;
import org.overlook.terrain.geo.Vector3;

class FollowingFiguresTest {
  private static final Airspace AIRSPACE = new Airspace(BundledTerrain.JACKSBORO_FAULT.load());

  @ParameterizedTest
  @CsvSource({
    "CIRCLE, LAN",
    "CIRCLE, WIFI",
    "CIRCLE, REMOTE",
    "WANDER, LAN",
    "WANDER, WIFI",
    "WANDER, REMOTE"
  })
  void meetsItsFigures(Kind flight, Link link) {
    for (int seed = 1; seed <= 5; seed++) {
      assertTargets(fly(flight, link, 30, seed).predicted(), seed);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {10, 24, 60, 144})
  void meetsThemAtAnyFrameRateOfTheInstructor(int fps) {
    assertTargets(fly(Kind.WANDER, Link.WIFI, fps, 1).predicted(), 1);
  }

  @Test
  void theNewestStateAloneWouldMissThem() {
    FollowingStats baseline = fly(Kind.WANDER, Link.WIFI, 30, 1).asItCame();

    assertThat(baseline.divergenceP99()).isGreaterThan(4);
    assertThat(baseline.stutterPercent()).isGreaterThan(20);
  }

  @Test
  void theMeasureFindsAKnownLagAndAKnownStutter() {
    RecordedTrack instructor = new RecordedTrack();
    RecordedTrack student = new RecordedTrack();
    for (int frame = 0; frame <= 101; frame++) {
      int lag = frame == 50 ? 3 : 2;
      instructor.add(frame * 10, new Pose(new Vector3(0, 4.47 * frame, 0), 359, 0, 0));
      student.add(frame * 10 + 5, new Pose(new Vector3(0, 4.47 * (frame - lag), 0), 2, 0, 0));
    }

    FollowingStats followingStats = FollowingStats.of(instructor, student);

    assertThat(followingStats.divergenceP99()).isCloseTo(2.5, within(1e-9));
    assertThat(followingStats.stutterPercent()).isCloseTo(2, within(1e-9));
    assertThat(followingStats.headingP99()).isCloseTo(3, within(1e-9));
  }

  private static FollowingComparison fly(Kind flight, Link link, int fps, int seed) {
    return new SimulatedFlight(AIRSPACE, flight, link, fps, seed).runFor(Duration.ofMinutes(5));
  }

  private static void assertTargets(FollowingStats followingStats, int seed) {
    assertThat(followingStats.frames()).as("frames, seed %d", seed).isGreaterThan(8900);
    assertThat(followingStats.divergenceP99())
        .as("divergence, seed %d", seed)
        .isLessThanOrEqualTo(1);
    assertThat(followingStats.stutterPercent()).as("stutter, seed %d", seed).isLessThan(1);
    assertThat(followingStats.headingP99()).as("heading, seed %d", seed).isLessThanOrEqualTo(2);
  }
}
