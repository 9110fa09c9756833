package org.overlook.lab.sync;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import org.overlook.lab.measure.FollowingStats;

/** One row of results. The names of its components are the keys in JSON and CSV. */
public record SyncResult(
    String method,
    int resyncInterval,
    String link,
    String flight,
    int droppedMax,
    double droppedMean,
    double divergenceP99,
    double stutterPercent,
    int samples,
    int frames) {

  /** Pools the runs of a condition. */
  static SyncResult of(SyncCondition condition, List<RunLog.Summary> runs) {
    FollowingStats followingStats =
        FollowingStats.of(runs.stream().flatMap(run -> run.misses().stream()).toList());
    IntSummaryStatistics samples =
        runs.stream().flatMap(run -> run.samples().stream()).mapToInt(n -> n).summaryStatistics();
    return new SyncResult(
        condition.method().toString(),
        condition.resyncInterval(),
        condition.link().name().toLowerCase(Locale.ROOT),
        condition.flight().name().toLowerCase(Locale.ROOT),
        runs.stream().mapToInt(RunLog.Summary::droppedMax).max().orElseThrow(),
        rounded(samples.getAverage()),
        rounded(followingStats.divergenceP99()),
        rounded(followingStats.stutterPercent()),
        (int) samples.getCount(),
        followingStats.frames());
  }

  SyncResult at(int interval) {
    return new SyncResult(
        method,
        interval,
        link,
        flight,
        droppedMax,
        droppedMean,
        divergenceP99,
        stutterPercent,
        samples,
        frames);
  }

  private static double rounded(double value) {
    return Math.round(value * 100) / 100.0;
  }
}
