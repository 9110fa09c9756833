package org.overlook.lab.tree;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.ToIntFunction;
import org.overlook.lab.tree.TreeNetwork.Node;
import org.overlook.lab.tree.TreeResult.Station;
import org.overlook.lab.tree.TreeResult.Summary;
import org.overlook.network.replica.Replica.Snapshot;
import org.overlook.network.sim.Simulation;

/** One run: grows a tree, plays the script down it, and measures by the simulator's true time. */
public final class TreeRun {
  private static final String OBJECT = "subject";

  /**
   * The time between samples of position. It is out of step with the script's frames, so that
   * samples fall evenly between them.
   */
  private static final Duration SAMPLE_PERIOD = Duration.ofNanos(1_730_000);

  private record Update(int sequence, long sentNanos) {}

  private final TreeCondition treeCondition;
  private final Simulation simulation;
  private final TreeNetwork<Double> network;
  private final UpdateScript script;
  private final List<Update> updates = new ArrayList<>();
  private final List<Follower> followers = new ArrayList<>();
  private long startNanos;
  private double travelled;

  private TreeRun(TreeCondition treeCondition) {
    this.treeCondition = treeCondition;
    this.simulation = new Simulation(treeCondition.seed());
    this.network = new TreeNetwork<>(simulation, treeCondition.link(), treeCondition.fanOut());
    this.script =
        new UpdateScript(
            treeCondition.object(),
            network.catalogue().add(OBJECT, treeCondition.object()),
            network.master().nowNanos());
  }

  public static TreeResult run(TreeCondition treeCondition) {
    return new TreeRun(treeCondition).measure();
  }

  private TreeResult measure() {
    network.master().every(UpdateScript.FRAME, this::frame);
    List<Node<Double>> nodes =
        network.grow(treeCondition.stations() - 1, OBJECT, treeCondition.object());
    nodes.forEach(node -> followers.add(new Follower(node)));
    TrafficMeter master = new TrafficMeter(simulation, network.master());
    updates.clear();
    startNanos = simulation.nowNanos();
    script.start();
    watch(UpdateScript.PHASE.multipliedBy(3));
    List<Update> played = List.copyOf(updates);
    followers.sort(Comparator.comparingInt(each -> each.node.depth()));
    List<Station> stations = new ArrayList<>(List.of(row(0, 0, 0, 0, master)));
    followers.forEach(each -> stations.add(each.row(stations.size(), played)));
    return new TreeResult(summary(played, stations), stations);
  }

  private void frame(long nowNanos) {
    if (script.frame(nowNanos)) {
      network.publish(nowNanos);
      int sequence = network.catalogue().newest(0).orElseThrow().sequence();
      updates.add(new Update(sequence, simulation.nowNanos()));
    }
  }

  private void watch(Duration duration) {
    double last = script.position(network.master().nowNanos());
    for (long sample = duration.dividedBy(SAMPLE_PERIOD); sample > 0; sample--) {
      simulation.runFor(SAMPLE_PERIOD);
      double truth = script.position(network.master().nowNanos());
      followers.forEach(follower -> follower.compareWith(truth));
      travelled += Math.abs(truth - last);
      last = truth;
    }
  }

  private Summary summary(List<Update> played, List<Station> stations) {
    return new Summary(
        treeCondition.stations(),
        treeCondition.fanOut(),
        most(stations, Station::depth),
        treeCondition.object(),
        meanLatencyMillis(played, followers),
        played.size(),
        most(stations, each -> each.updatesIn() + each.updatesOut()),
        most(stations, Station::allMessages),
        stations.stream().mapToDouble(Station::seenLagMillis).max().orElseThrow(),
        inPhase(played, 0),
        inPhase(played, 1),
        inPhase(played, 2),
        network.servedByMaster(),
        treeCondition.link().name().toLowerCase(Locale.ROOT));
  }

  private Station row(int number, int depth, double latency, double seenLag, TrafficMeter meter) {
    return new Station(
        treeCondition.stations(),
        treeCondition.fanOut(),
        treeCondition.object(),
        number,
        depth,
        latency,
        seenLag,
        meter.updatesIn(),
        meter.updatesOut(),
        meter.messages());
  }

  private int inPhase(List<Update> played, int phase) {
    long phaseNanos = UpdateScript.PHASE.toNanos();
    return (int)
        played.stream().filter(it -> (it.sentNanos() - startNanos) / phaseNanos == phase).count();
  }

  private static int most(List<Station> stations, ToIntFunction<Station> measure) {
    return stations.stream().mapToInt(measure).max().orElseThrow();
  }

  /**
   * The mean time until an update reaches the last of these stations. An update that is still on
   * its way is left out.
   */
  private static double meanLatencyMillis(List<Update> played, List<Follower> stations) {
    return played.stream()
        .filter(it -> stations.stream().allMatch(each -> each.has(it)))
        .mapToDouble(
            it -> stations.stream().mapToDouble(each -> each.millis(it)).max().orElseThrow())
        .average()
        .orElseThrow();
  }

  private final class Follower {
    private final Node<Double> node;
    private final TrafficMeter meter;
    private double errorSum;

    Follower(Node<Double> node) {
      this.node = node;
      this.meter = new TrafficMeter(simulation, node.machine());
    }

    void compareWith(double truth) {
      Snapshot<Double> held = node.replica().newest().orElseThrow();
      long ageNanos = node.machine().nowNanos() - held.timeNanos();
      errorSum += Math.abs(treeCondition.object().position(held.state(), ageNanos) - truth);
    }

    boolean has(Update update) {
      return meter.arrivalNanos(update.sequence()).isPresent();
    }

    double millis(Update update) {
      return (meter.arrivalNanos(update.sequence()).orElseThrow() - update.sentNanos()) / 1e6;
    }

    /** The lag that is seen is the mean error in position, over the master's mean speed. */
    Station row(int number, List<Update> played) {
      double seenLag = errorSum * SAMPLE_PERIOD.toNanos() / 1e6 / travelled;
      double latency = meanLatencyMillis(played, List.of(this));
      return TreeRun.this.row(number, node.depth(), latency, seenLag, meter);
    }
  }
}
