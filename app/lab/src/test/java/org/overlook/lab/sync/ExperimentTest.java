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
class ExperimentTest {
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
      Method method, int interval, int most, double mean) {
    Result result = simulate(condition(method, interval, Link.LAN, 29));

    assertThat(result.droppedMax()).isEqualTo(most);
    assertThat(result.droppedMean()).isCloseTo(mean, within(0.15));
    assertThat(result.samples()).isEqualTo(100);
  }

  @Test
  void aClientThatKeepsUpDropsAtMostWhatJitterHeldBack() {
    assertThat(simulate(condition(Method.SERVER_THREADS, 100, Link.LAN, 30)).droppedMax())
        .isLessThanOrEqualTo(1);
  }

  @Test
  void transparentSynchronisationDropsOneFrameASecond() {
    Result result = simulate(condition(Method.TRANSPARENT, 100, Link.LAN, 29));

    assertThat(result.droppedMax()).isEqualTo(1);
    assertThat(result.stutterPercent()).isCloseTo(100.0 / 29, within(0.5));
  }

  @Test
  void onlyPredictionHidesAStallOfNineFrames() {
    Result transparent = simulate(condition(Method.TRANSPARENT, 20, Link.REMOTE, 29));
    Result predicted = simulate(condition(Method.PREDICTED, 20, Link.REMOTE, 29));

    assertThat(transparent.divergenceP99()).isGreaterThan(8);
    assertThat(predicted.divergenceP99()).isLessThan(1);
    assertThat(predicted.stutterPercent()).isLessThan(1);
    assertThat(predicted.droppedMax()).isPositive();
  }

  @ParameterizedTest
  @EnumSource(Method.class)
  void aDemonstrationStepsOneFrameAtATimeAndKeepsTenSeconds(Method method) {
    Demonstration shown = new Demonstration(AIRSPACE, condition(method, 20, Link.REMOTE, 29));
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
    List<Condition> conditions =
        Stream.of(Method.values()).map(method -> condition(method, 10, Link.LAN, 10)).toList();

    List<Result> results = new Experiment(conditions, 1, Duration.ofSeconds(3)).runLive(AIRSPACE);

    assertThat(results)
        .extracting(Result::method)
        .containsExactly(
            "server-threads", "client-threads", "server-nio", "transparent", "predicted");
    assertThat(results).allSatisfy(result -> assertThat(result.droppedMax()).isPositive());
  }

  private static Condition condition(Method method, int interval, Link link, int clientFps) {
    return new Condition(method, interval, link, TestFlight.Kind.CIRCLE, 30, clientFps);
  }

  private static Result simulate(Condition condition) {
    return new Experiment(List.of(condition), 10).simulate(AIRSPACE).get(0);
  }
}
