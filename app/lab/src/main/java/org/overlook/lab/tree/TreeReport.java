package org.overlook.lab.tree;

import static java.util.stream.Collectors.averagingDouble;
import static java.util.stream.Collectors.groupingBy;

import java.util.List;
import java.util.function.ToDoubleFunction;
import org.overlook.lab.report.ResultChart;
import org.overlook.lab.report.ResultTable;
import org.overlook.lab.tree.TreeResult.Station;
import org.overlook.lab.tree.TreeResult.Summary;

/** The experiment's tables, and its answers to the paper's figures. */
public final class TreeReport {
  private TreeReport() {}

  public static ResultTable<Summary> trees() {
    return new ResultTable<>(Summary.class)
        .words("Object", row -> row.object().toString())
        .numbers("Stations", 0, Summary::stations)
        .numbers("Fan-out", 0, Summary::fanOut)
        .numbers("Depth", 0, Summary::depth)
        .numbers("Master serves", 0, Summary::servedByMaster)
        .numbers("Latency ms", 1, Summary::latencyMillis)
        .numbers("Seen lag ms", 1, Summary::seenLagMillis)
        .numbers("Updates", 0, Summary::updatesSent)
        .numbers("Busiest: updates", 0, Summary::busiestStationMessages)
        .numbers("all messages", 0, Summary::busiestStationAllMessages);
  }

  public static ResultTable<Station> stations() {
    return new ResultTable<>(Station.class)
        .words("Object", row -> row.object().toString())
        .numbers("Stations", 0, Station::stations)
        .numbers("Fan-out", 0, Station::fanOut)
        .numbers("Station", 0, Station::station)
        .numbers("Depth", 0, Station::depth)
        .numbers("Latency ms", 1, Station::latencyMillis)
        .numbers("Seen lag ms", 1, Station::seenLagMillis)
        .numbers("Updates in", 0, Station::updatesIn)
        .numbers("Updates out", 0, Station::updatesOut)
        .numbers("All messages", 0, Station::allMessages);
  }

  /** The first chart is of every run, and the others are of the largest trees. */
  public static List<ResultChart> charts(List<TreeResult> results) {
    int most = results.stream().mapToInt(it -> it.stations().size()).max().orElseThrow();
    List<TreeResult> largest = results.stream().filter(it -> it.stations().size() == most).toList();
    List<TreeResult> avatars = of(TestObject.AVATAR, largest);
    String among = ", " + most + " stations";
    return List.of(
        latencyByStations(of(TestObject.AVATAR, results)),
        byDepth(
            new ResultChart(
                "tree-latency-by-depth", "Avatar updates" + among, "Depth (hops)", "Latency (ms)"),
            avatars,
            Station::latencyMillis),
        byDepth(
            new ResultChart(
                "tree-seen-lag", "What a user sees" + among, "Depth (hops)", "Seen lag (ms)"),
            largest,
            Station::seenLagMillis),
        byStation(
            new ResultChart(
                "tree-updates-by-station",
                "Avatar updates" + among,
                "Station",
                "Updates in and out"),
            avatars,
            each -> each.updatesIn() + each.updatesOut()),
        byStation(
            new ResultChart(
                "tree-messages-by-station",
                "All messages" + among,
                "Station",
                "Messages in and out"),
            avatars,
            Station::allMessages),
        updatesByPhase(largest));
  }

  private static ResultChart latencyByStations(List<TreeResult> results) {
    ResultChart chart =
        new ResultChart(
            "tree-latency-by-stations",
            "Avatar updates, to the last station",
            "Stations",
            "Latency (ms)");
    results.forEach(
        it -> chart.point(series(it), it.stations().size(), it.summary().latencyMillis()));
    return chart;
  }

  private static ResultChart byDepth(
      ResultChart chart, List<TreeResult> results, ToDoubleFunction<Station> measure) {
    for (TreeResult treeResult : results) {
      treeResult.stations().stream()
          .collect(groupingBy(Station::depth, averagingDouble(measure)))
          .forEach((depth, mean) -> chart.point(series(treeResult), depth, mean));
    }
    return chart;
  }

  private static ResultChart byStation(
      ResultChart chart, List<TreeResult> results, ToDoubleFunction<Station> measure) {
    for (TreeResult treeResult : results) {
      treeResult
          .stations()
          .forEach(it -> chart.point(series(treeResult), it.station(), measure.applyAsDouble(it)));
    }
    return chart;
  }

  /** The master's updates do not depend on the tree, so any one run of each object will do. */
  private static ResultChart updatesByPhase(List<TreeResult> results) {
    ResultChart chart =
        new ResultChart(
            "tree-updates-by-phase",
            "A ball against an avatar",
            "The avatar is",
            "Updates a second");
    double seconds = (double) UpdateScript.PHASE.toSeconds();
    for (TestObject testObject : TestObject.values()) {
      Summary run = of(testObject, results).get(0).summary();
      chart
          .bar(testObject.toString(), "moved 20 times a second", run.updatesFastPhase() / seconds)
          .bar(testObject.toString(), "moved 5 times a second", run.updatesSlowPhase() / seconds)
          .bar(testObject.toString(), "at rest", run.updatesRestPhase() / seconds);
    }
    return chart;
  }

  private static List<TreeResult> of(TestObject testObject, List<TreeResult> results) {
    return results.stream().filter(it -> it.summary().object() == testObject).toList();
  }

  private static String series(TreeResult treeResult) {
    return treeResult.summary().object() + ", fan-out " + treeResult.summary().fanOut();
  }
}
