package org.overlook.lab.sync;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.overlook.core.world.flight.Airspace;

/** The paper's experiment: several runs of each condition, on virtual time or on real sockets. */
public final class SyncExperiment {
  /** The paper's number of runs. */
  public static final int RUNS = 10;

  private static final int SAMPLES = 10;
  private static final int LEAST_FRAMES_A_SAMPLE = 100;

  /**
   * The most live runs at once: one for each of the paper's conditions, which two cores can keep on
   * time.
   */
  private static final int LIVE_AT_ONCE = 66;

  private static final Duration LIVE_SETTLING = Duration.ofSeconds(4);

  private final List<SyncCondition> conditions;
  private final List<SyncCondition> distinct;
  private final int runs;
  private final Duration length;

  /**
   * Makes every run as long as the longest interval needs, so that all runs meet the same number of
   * stalls.
   */
  public SyncExperiment(List<SyncCondition> conditions, int runs) {
    this(
        conditions,
        runs,
        conditions.stream()
            .map(SyncExperiment::needed)
            .max(Duration::compareTo)
            .orElseThrow(
                () -> new IllegalArgumentException("A list of choices must not be empty")));
  }

  SyncExperiment(List<SyncCondition> conditions, int runs, Duration length) {
    SyncCondition.within(runs, 1, 100, "The number of runs");
    this.conditions = List.copyOf(conditions);
    this.distinct = conditions.stream().map(SyncCondition::inEffect).distinct().toList();
    this.runs = runs;
    this.length = length;
  }

  /** A result for each condition, in their order. It is the same every time. */
  public List<SyncResult> simulate(Airspace airspace) {
    return inOrder(
        distinct.parallelStream()
            .map(
                condition ->
                    SyncResult.of(
                        condition,
                        IntStream.rangeClosed(1, runs)
                            .mapToObj(seed -> simulate(airspace, condition, seed))
                            .toList()))
            .toList());
  }

  /** About how long {@link #runLive} takes. */
  public Duration liveDuration() {
    int batches = (distinct.size() * runs + LIVE_AT_ONCE - 1) / LIVE_AT_ONCE;
    return length.plus(LIVE_SETTLING).multipliedBy(batches);
  }

  /** A result for each condition, in their order. Runs go side by side, in real time. */
  public List<SyncResult> runLive(Airspace airspace) throws IOException {
    List<RunLog.Summary> done = new ArrayList<>();
    int total = distinct.size() * runs;
    while (done.size() < total) {
      try (LiveRuns batch = new LiveRuns(airspace)) {
        for (int i = done.size(); i < Math.min(total, done.size() + LIVE_AT_ONCE); i++) {
          batch.start(distinct.get(i % distinct.size()), 1 + i / distinct.size());
        }
        batch.measure(LIVE_SETTLING, length).forEach(log -> done.add(log.summary(SAMPLES)));
      }
    }
    List<SyncResult> results = new ArrayList<>();
    for (int first = 0; first < distinct.size(); first++) {
      IntStream own = IntStream.iterate(first, i -> i < total, i -> i + distinct.size());
      results.add(SyncResult.of(distinct.get(first), own.mapToObj(done::get).toList()));
    }
    return inOrder(results);
  }

  private RunLog.Summary simulate(Airspace airspace, SyncCondition condition, long seed) {
    RunLog log = new RunLog();
    SimulatedRun run = new SimulatedRun(airspace, condition, seed, log);
    log.begin();
    run.runFor(length);
    return log.summary(SAMPLES);
  }

  private List<SyncResult> inOrder(List<SyncResult> ofDistinct) {
    return conditions.stream()
        .map(each -> ofDistinct.get(distinct.indexOf(each.inEffect())).at(each.resyncInterval()))
        .toList();
  }

  /** Time for every sample, and a second over in case a stall delays the last. */
  private static Duration needed(SyncCondition condition) {
    long frames = (long) SAMPLES * Math.max(LEAST_FRAMES_A_SAMPLE, condition.resyncInterval());
    int slowerFps = Math.min(condition.serverFps(), condition.clientFps());
    return Duration.ofSeconds(frames).dividedBy(slowerFps).plusSeconds(1);
  }
}
