package org.overlook.lab.tree;

import static java.util.stream.Collectors.averagingDouble;
import static java.util.stream.Collectors.groupingBy;

import java.util.List;
import java.util.function.ToDoubleFunction;
import org.overlook.lab.report.Chart;
import org.overlook.lab.report.Table;
import org.overlook.lab.tree.Outcome.Station;
import org.overlook.lab.tree.Outcome.Summary;

/** The experiment's tables, and its answers to the paper's figures. */
public final class Report {
  private Report() {}

  public static Table<Summary> trees() {
    return new Table<>(Summary.class)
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

  public static Table<Station> stations() {
    return new Table<>(Station.class)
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
  public static List<Chart> charts(List<Outcome> outcomes) {
    int most = outcomes.stream().mapToInt(it -> it.stations().size()).max().orElseThrow();
    List<Outcome> largest = outcomes.stream().filter(it -> it.stations().size() == most).toList();
    List<Outcome> avatars = of(Subject.AVATAR, largest);
    String among = ", " + most + " stations";
    return List.of(
        latencyByStations(of(Subject.AVATAR, outcomes)),
        byDepth(
            new Chart(
                "tree-latency-by-depth", "Avatar updates" + among, "Depth (hops)", "Latency (ms)"),
            avatars,
            Station::latencyMillis),
        byDepth(
            new Chart("tree-seen-lag", "What a user sees" + among, "Depth (hops)", "Seen lag (ms)"),
            largest,
            Station::seenLagMillis),
        byStation(
            new Chart(
                "tree-updates-by-station",
                "Avatar updates" + among,
                "Station",
                "Updates in and out"),
            avatars,
            each -> each.updatesIn() + each.updatesOut()),
        byStation(
            new Chart(
                "tree-messages-by-station",
                "All messages" + among,
                "Station",
                "Messages in and out"),
            avatars,
            Station::allMessages),
        updatesByPhase(largest));
  }

  private static Chart latencyByStations(List<Outcome> outcomes) {
    Chart chart =
        new Chart(
            "tree-latency-by-stations",
            "Avatar updates, to the last station",
            "Stations",
            "Latency (ms)");
    outcomes.forEach(
        it -> chart.point(series(it), it.stations().size(), it.summary().latencyMillis()));
    return chart;
  }

  private static Chart byDepth(
      Chart chart, List<Outcome> outcomes, ToDoubleFunction<Station> measure) {
    for (Outcome outcome : outcomes) {
      outcome.stations().stream()
          .collect(groupingBy(Station::depth, averagingDouble(measure)))
          .forEach((depth, mean) -> chart.point(series(outcome), depth, mean));
    }
    return chart;
  }

  private static Chart byStation(
      Chart chart, List<Outcome> outcomes, ToDoubleFunction<Station> measure) {
    for (Outcome outcome : outcomes) {
      outcome
          .stations()
          .forEach(it -> chart.point(series(outcome), it.station(), measure.applyAsDouble(it)));
    }
    return chart;
  }

  /** What the master makes does not depend on the tree, so any one run of each object will do. */
  private static Chart updatesByPhase(List<Outcome> outcomes) {
    Chart chart =
        new Chart(
            "tree-updates-by-phase",
            "A ball against an avatar",
            "The avatar is",
            "Updates a second");
    double seconds = (double) Script.PHASE.toSeconds();
    for (Subject subject : Subject.values()) {
      Summary run = of(subject, outcomes).get(0).summary();
      chart
          .bar(subject.toString(), "moved 20 times a second", run.updatesFastPhase() / seconds)
          .bar(subject.toString(), "moved 5 times a second", run.updatesSlowPhase() / seconds)
          .bar(subject.toString(), "at rest", run.updatesRestPhase() / seconds);
    }
    return chart;
  }

  private static List<Outcome> of(Subject subject, List<Outcome> outcomes) {
    return outcomes.stream().filter(it -> it.summary().object() == subject).toList();
  }

  private static String series(Outcome outcome) {
    return outcome.summary().object() + ", fan-out " + outcome.summary().fanOut();
  }
}
