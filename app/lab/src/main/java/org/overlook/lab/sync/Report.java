package org.overlook.lab.sync;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.overlook.lab.report.Chart;
import org.overlook.lab.report.Table;

/** How the experiment's results are shown. */
public final class Report {
  private record Measure(String name, String title, String axis, ToDoubleFunction<Result> value) {}

  private static final List<Measure> MEASURES =
      List.of(
          new Measure("dropped", "Frames dropped", "Most at once (frames)", Result::droppedMax),
          new Measure(
              "divergence",
              "Divergence",
              "99th percentile (frames of flight, 4.47 m)",
              Result::divergenceP99),
          new Measure("stutter", "Stutter", "Frames that stutter (%)", Result::stutterPercent));

  private Report() {}

  public static Table<Result> table() {
    return new Table<>(Result.class)
        .words("Flight", Result::flight)
        .words("Link", Result::link)
        .words("Method", Result::method)
        .numbers("Resync", 0, Result::resyncInterval)
        .numbers("Dropped max", 0, Result::droppedMax)
        .numbers("Dropped mean", 2, Result::droppedMean)
        .numbers("Divergence p99", 2, Result::divergenceP99)
        .numbers("Stutter %", 1, Result::stutterPercent);
  }

  /** A chart of each measure for each flight and link, as in the paper's figures 9 and 10. */
  public static List<Chart> charts(List<Result> results) {
    Map<String, Chart> charts = new LinkedHashMap<>();
    for (Result row : results) {
      for (Measure measure : MEASURES) {
        String title = measure.title() + ": the " + row.flight() + " flight on " + row.link();
        charts
            .computeIfAbsent(
                String.join("-", "sync", measure.name(), row.flight(), row.link()),
                name ->
                    new Chart(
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
