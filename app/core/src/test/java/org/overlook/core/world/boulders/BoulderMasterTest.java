package org.overlook.core.world.boulders;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.ByteBuffer;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.overlook.core.world.flight.TestTerrains;
import org.overlook.network.replica.Replica.Snapshot;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Vector3;
import org.overlook.terrain.grid.Terrain;

class BoulderMasterTest {
  private static final long SECOND = 1_000_000_000;
  private static final double RADIUS = 10_000 * Math.sqrt(2) / 600;
  private static final MapPoint MIDDLE = new MapPoint(0, 0);
  private static final Terrain BOWL =
      TestTerrains.of(
          (east, north) -> (east * east + north * north) / 6000 + 30 * Math.sin(east / 170));

  private long nowNanos;

  @Test
  void aBoulderFallsAsGalileoSaidBouncesLowerAndSleeps() {
    BoulderMaster boulderMaster = boulderMaster(TestTerrains.PLAIN);
    boulderMaster.drop(MIDDLE, 1, nowNanos);

    double afterTwoSeconds = run(boulderMaster, 2.096).get(0).position().up();
    run(boulderMaster, 1.2);
    double highest = 0;
    for (int i = 0; i < 100; i++) {
      highest = Math.max(highest, run(boulderMaster, 0.048).get(0).position().up());
    }

    assertThat(afterTwoSeconds).isCloseTo(100 + 3 * RADIUS - 9.81 * 2 * 2 / 2, within(0.3));
    assertThat(highest - 100 - RADIUS).isCloseTo(0.45 * 0.45 * 2 * RADIUS, within(0.3));
    assertThat(run(boulderMaster, 10)).singleElement().matches(Boulder::asleep);
  }

  @Test
  void itRollsDownTheFallLineAsFarAsItsHeightAndTheResistanceAllow() {
    BoulderMaster boulderMaster =
        boulderMaster(TestTerrains.of((east, north) -> Math.max(0, -0.4 * east)));
    boulderMaster.drop(new MapPoint(-1000, 0), 1, nowNanos);

    Boulder resting = run(boulderMaster, 200).get(0);

    // With no bounces it would stop 400 m / 0.18 from its start; they take a little of that.
    assertThat(resting.asleep()).isTrue();
    assertThat(resting.position().east() + 1000)
        .isBetween(0.85 * 400 / 0.18, (400 + 2 * RADIUS) / 0.18);
    assertThat(resting.position().north()).isCloseTo(0.1 * RADIUS, within(1e-6));
  }

  @Test
  void oneThatRollsOffTheEdgeIsGoneAndNoneDropsInAVoid() {
    BoulderMaster boulderMaster =
        boulderMaster(
            TestTerrains.of((east, north) -> Math.abs(east) < 500 ? Double.NaN : -0.5 * east));
    boulderMaster.drop(MIDDLE, 1, nowNanos);
    boulderMaster.drop(new MapPoint(4500, 0), 1, nowNanos);

    assertThat(run(boulderMaster, 5)).hasSize(1);
    assertThat(run(boulderMaster, 60)).isEmpty();
  }

  @Test
  void aHundredKnockEachOtherAboutAndSettleApartAndAboveTheGround() {
    BoulderMaster boulderMaster = boulderMaster(BOWL);
    for (int heap = 0; heap < 12; heap++) {
      boulderMaster.drop(Vector3.towards(30 * heap, 0).times(1500).onMap(), 10, nowNanos);
      run(boulderMaster, 0.3);
    }

    List<Boulder> resting = run(boulderMaster, 301);

    assertThat(resting).hasSize(100).allMatch(Boulder::asleep);
    assertThat(resting.get(0).id()).as("the oldest made way").isEqualTo(20);
    for (Boulder one : resting) {
      assertThat(one.position().up() - BOWL.heightAt(one.position().onMap()))
          .isGreaterThan(0.95 * RADIUS);
      assertThat(resting)
          .filteredOn(other -> other.position().minus(one.position()).length() < 1.9 * RADIUS)
          .hasSize(1);
    }
  }

  @Test
  void aLateStationWithAnotherClockAndFrameRateAgreesToTheBit() {
    BoulderMaster boulderMaster = boulderMaster(BOWL);
    boulderMaster.drop(new MapPoint(2500, 300), 10, nowNanos);
    run(boulderMaster, 7);
    boulderMaster.drop(new MapPoint(-2400, -300), 10, nowNanos);
    List<Boulder> master = run(boulderMaster, 60);
    long offset = 5 * 3600 * SECOND;
    BoulderFieldType type = new BoulderFieldType();
    BoulderField heard = type.decode(type.encode(boulderMaster.checkpoint().state())).orElseThrow();
    Snapshot<BoulderField> copy =
        new Snapshot<>(heard, boulderMaster.checkpoint().timeNanos() + offset, 0);
    BoulderSimulation late = new BoulderSimulation(new BoulderPhysics(BOWL));

    assertThat(late.at(copy, nowNanos + offset - 10 * SECOND)).as("still catching up").isEmpty();
    for (int frame = 69; frame > 0; frame--) {
      late.at(copy, nowNanos + offset - frame * SECOND / 7);
    }

    assertThat(master).hasSize(20).anyMatch(boulder -> boulder.velocity().length() > 5);
    assertThat(late.at(copy, nowNanos + offset)).isEqualTo(master);
  }

  @Test
  void aCheckpointThatIsCutShortOrNotFiniteIsDropped() {
    BoulderMaster boulderMaster = boulderMaster(TestTerrains.PLAIN);
    boulderMaster.drop(MIDDLE, 2, nowNanos);
    ByteBuffer bytes = new BoulderFieldType().encode(boulderMaster.checkpoint().state());

    assertThat(bytes.remaining()).isEqualTo(10 + 2 * 53);
    assertThat(new BoulderFieldType().decode(bytes.duplicate().limit(100))).isEmpty();
    assertThat(new BoulderFieldType().decode(bytes.putDouble(15, Double.NaN))).isEmpty();
  }

  private BoulderMaster boulderMaster(Terrain terrain) {
    return new BoulderMaster(new BoulderPhysics(terrain), nowNanos);
  }

  private List<Boulder> run(BoulderMaster boulderMaster, double seconds) {
    long end = nowNanos + Math.round(seconds * SECOND);
    while (nowNanos < end) {
      boulderMaster.at(nowNanos);
      nowNanos = Math.min(end, nowNanos + SECOND / 30);
    }
    return boulderMaster.at(nowNanos);
  }
}
