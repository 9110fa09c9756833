package org.overlook.lab.sync;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import org.overlook.lab.measure.Figures;

/** One row of results. The names of its components are the keys in JSON and CSV. */
public record Result(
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
  static Result of(Condition condition, List<Logbook.Summary> runs) {
    Figures figures = Figures.of(runs.stream().flatMap(run -> run.misses().stream()).toList());
    IntSummaryStatistics samples =
        runs.stream().flatMap(run -> run.samples().stream()).mapToInt(n -> n).summaryStatistics();
    return new Result(
        condition.method().toString(),
        condition.resyncInterval(),
        condition.link().name().toLowerCase(Locale.ROOT),
        condition.flight().name().toLowerCase(Locale.ROOT),
        runs.stream().mapToInt(Logbook.Summary::droppedMax).max().orElseThrow(),
        rounded(samples.getAverage()),
        rounded(figures.divergenceP99()),
        rounded(figures.stutterPercent()),
        (int) samples.getCount(),
        figures.frames());
  }

  Result at(int interval) {
    return new Result(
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
