package org.overlook.lab.sync;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.overlook.core.world.flight.Airspace;
import org.overlook.core.world.flight.TestFlight;
import org.overlook.lesson.catalog.BundledTerrain;
import org.overlook.network.sim.Link;
import org.overlook.terrain.geo.Vector3;

/** A client at 29 frames a second falls behind a server at 30 by one frame a second. */
class SyncExperimentTest {
  private static final Airspace AIRSPACE = new Airspace(BundledTerrain.JACKSBORO_FAULT.load());

  @ParameterizedTest
  @CsvSource({
    "SERVER_THREADS, 5, 1, 0.17",
    "SERVER_THREADS, 20, 1, 0.67",
    "SERVER_THREADS, 100, 4, 3.33",
    "SERVER_NIO, 100, 4, 3.33",
    "CLIENT_THREADS, 100, 4, 3.45"
  })
  void aResyncDropsWhatTheClientHasFallenBehindBy(
      SyncMethod method, int interval, int most, double mean) {
    SyncResult result = simulate(condition(method, interval, Link.LAN, 29));

    assertThat(result.droppedMax()).isEqualTo(most);
    assertThat(result.droppedMean()).isCloseTo(mean, within(0.15));
    assertThat(result.samples()).isEqualTo(100);
  }

  @Test
  void aClientThatKeepsUpDropsAtMostWhatJitterHeldBack() {
    assertThat(simulate(condition(SyncMethod.SERVER_THREADS, 100, Link.LAN, 30)).droppedMax())
        .isLessThanOrEqualTo(1);
  }

  @Test
  void transparentSynchronisationDropsOneFrameASecond() {
    SyncResult result = simulate(condition(SyncMethod.TRANSPARENT, 100, Link.LAN, 29));

    assertThat(result.droppedMax()).isEqualTo(1);
    assertThat(result.stutterPercent()).isCloseTo(100.0 / 29, within(0.5));
  }

  @Test
  void onlyPredictionHidesAStallOfNineFrames() {
    SyncResult transparent = simulate(condition(SyncMethod.TRANSPARENT, 20, Link.REMOTE, 29));
    SyncResult predicted = simulate(condition(SyncMethod.PREDICTED, 20, Link.REMOTE, 29));

    assertThat(transparent.divergenceP99()).isGreaterThan(8);
    assertThat(predicted.divergenceP99()).isLessThan(1);
    assertThat(predicted.stutterPercent()).isLessThan(1);
    assertThat(predicted.droppedMax()).isPositive();
  }

  @ParameterizedTest
  @EnumSource(SyncMethod.class)
  void aDemonstrationStepsOneFrameAtATimeAndKeepsTenSeconds(SyncMethod method) {
    SyncDemo shown = new SyncDemo(AIRSPACE, condition(method, 20, Link.REMOTE, 29));
    for (int frame = 0; frame < 400; frame++) {
      Vector3 before = shown.now().leader().pose().position();
      shown.step();
      assertThat(shown.now().leader().pose().position().minus(before).length())
          .isCloseTo(134.1 / 29, within(0.01));
    }

    assertThat(shown.recent()).hasSize(290);
  }

  /** Only what no delay in scheduling can change is asserted. */
  @Test
  void everyMethodRunsOnRealSockets() throws IOException {
    List<SyncCondition> conditions =
        Stream.of(SyncMethod.values()).map(method -> condition(method, 10, Link.LAN, 10)).toList();

    List<SyncResult> results =
        new SyncExperiment(conditions, 1, Duration.ofSeconds(3)).runLive(AIRSPACE);

    assertThat(results)
        .extracting(SyncResult::method)
        .containsExactly(
            "server-threads", "client-threads", "server-nio", "transparent", "predicted");
    assertThat(results).allSatisfy(result -> assertThat(result.droppedMax()).isPositive());
  }

  private static SyncCondition condition(
      SyncMethod method, int interval, Link link, int clientFps) {
    return new SyncCondition(method, interval, link, TestFlight.Kind.CIRCLE, 30, clientFps);
  }

  private static SyncResult simulate(SyncCondition condition) {
    return new SyncExperiment(List.of(condition), 10).simulate(AIRSPACE).get(0);
  }
}
