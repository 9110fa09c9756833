package org.overlook.lab.sync;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.overlook.lab.report.ResultChart;
import org.overlook.lab.report.ResultTable;

/** How the experiment's results are shown. */
public final class SyncReport {
  private record Measure(
      String name, String title, String axis, ToDoubleFunction<SyncResult> value) {}

  private static final List<Measure> MEASURES =
      List.of(
          new Measure("dropped", "Frames dropped", "Most at once (frames)", SyncResult::droppedMax),
          new Measure(
              "divergence",
              "Divergence",
              "99th percentile (frames of flight, 4.47 m)",
              SyncResult::divergenceP99),
          new Measure("stutter", "Stutter", "Frames that stutter (%)", SyncResult::stutterPercent));

  private SyncReport() {}

  public static ResultTable<SyncResult> table() {
    return new ResultTable<>(SyncResult.class)
        .words("Flight", SyncResult::flight)
        .words("Link", SyncResult::link)
        .words("Method", SyncResult::method)
        .numbers("Resync", 0, SyncResult::resyncInterval)
        .numbers("Dropped max", 0, SyncResult::droppedMax)
        .numbers("Dropped mean", 2, SyncResult::droppedMean)
        .numbers("Divergence p99", 2, SyncResult::divergenceP99)
        .numbers("Stutter %", 1, SyncResult::stutterPercent);
  }

  /** A chart of each measure for each flight and link, as in the paper's figures 9 and 10. */
  public static List<ResultChart> charts(List<SyncResult> results) {
    Map<String, ResultChart> charts = new LinkedHashMap<>();
    for (SyncResult row : results) {
      for (Measure measure : MEASURES) {
        String title = measure.title() + ": the " + row.flight() + " flight on " + row.link();
        charts
            .computeIfAbsent(
                String.join("-", "sync", measure.name(), row.flight(), row.link()),
                name ->
                    new ResultChart(
                        name,
                        title,
                        "Resync interval (frames), which transparent and predicted do without",
                        measure.axis()))
            .bar(
                row.method(),
                String.valueOf(row.resyncInterval()),
                measure.value().applyAsDouble(row));
      }
    }
    return List.copyOf(charts.values());
  }
}
