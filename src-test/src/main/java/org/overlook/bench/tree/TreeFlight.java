package org.overlook.bench.tree;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.overlook.core.world.ViewPredictor;
import org.overlook.core.world.ViewType;
import org.overlook.core.world.flight.Airspace;
import org.overlook.core.world.flight.Pilot;
import org.overlook.core.world.flight.TestFlight;
import org.overlook.core.world.flight.View;
import org.overlook.lab.measure.FollowingStats;
import org.overlook.lab.measure.RecordedTrack;
import org.overlook.lab.tree.TreeNetwork;
import org.overlook.lab.tree.TreeNetwork.Node;
import org.overlook.network.replica.Master;
import org.overlook.network.sim.Link;
import org.overlook.network.sim.SimulatedMachine;
import org.overlook.network.sim.Simulation;

/** A {@code wander} flight, followed through a tree on virtual time. */
public final class TreeFlight {
  private static final Duration FRAME = Duration.ofSeconds(1).dividedBy(30);

  /** The tree at the end of a flight, and the worst of each figure among its students. */
  public record Result(int depth, int servedByHost, int parentsLeft, FollowingStats worst) {}

  private final Simulation simulation;
  private final Airspace airspace;
  private final TreeNetwork<View> network;
  private final List<Node<View>> students;
  private final RecordedTrack led = new RecordedTrack();

  /** Starts the flight, and grows the tree. */
  public TreeFlight(Airspace airspace, Link link, int students, int fanOut, long seed) {
    this.simulation = new Simulation(seed);
    this.airspace = airspace;
    this.network = new TreeNetwork<>(simulation, link, fanOut);
    lead(seed);
    this.students = network.grow(students, ViewType.INSTRUCTOR_VIEW, new ViewType());
  }

  public Result follow(Duration duration) {
    List<RecordedTrack> tracks = students.stream().map(this::draw).toList();
    simulation.runFor(duration);
    return new Result(
        students.stream().mapToInt(Node::depth).max().orElseThrow(),
        network.servedByMaster(),
        students.stream().mapToInt(it -> it.client().treeStatus().parentsLeft()).sum(),
        tracks.stream()
            .map(it -> FollowingStats.of(led, it))
            .reduce(TreeFlight::worse)
            .orElseThrow());
  }

  /** Kills or freezes the first relay, and returns the longest that anyone waits for a state. */
  public long outageMillis(Duration before, boolean killed) {
    simulation.runFor(before);
    Node<View> relay =
        students.stream()
            .filter(it -> it.depth() == 1 && it.client().treeStatus().statesRelayed() > 0)
            .findFirst()
            .orElseThrow();
    List<Node<View>> others = new ArrayList<>(students);
    others.remove(relay);
    if (killed) {
      relay.machine().kill();
    } else {
      relay.machine().stallFor(Duration.ofHours(1));
    }
    long longest = 0;
    for (int millis = 0; millis < 2500; millis++) {
      simulation.runFor(Duration.ofMillis(1));
      longest = Math.max(longest, others.stream().mapToLong(TreeFlight::ageMillis).max().orElse(0));
    }
    return longest;
  }

  private void lead(long seed) {
    Master<View> view = network.catalogue().add(ViewType.INSTRUCTOR_VIEW, new ViewType());
    Pilot pilot = new Pilot(airspace);
    TestFlight flight = new TestFlight(TestFlight.Kind.WANDER, pilot, seed);
    network
        .master()
        .every(
            FRAME,
            nowNanos -> {
              flight.advance(1.0 / 30);
              view.set(pilot.view(), pilot.takeJump(), nowNanos);
              network.publish(nowNanos);
              led.add(simulation.nowNanos() / 1e6, pilot.view().pose());
            });
  }

  private RecordedTrack draw(Node<View> student) {
    RecordedTrack track = new RecordedTrack();
    ViewPredictor viewPredictor = new ViewPredictor(airspace);
    SimulatedMachine machine = student.machine();
    machine.every(
        FRAME,
        nowNanos ->
            track.add(
                simulation.nowNanos() / 1e6,
                viewPredictor.draw(student.replica().newest().orElseThrow(), nowNanos).pose()));
    return track;
  }

  private static long ageMillis(Node<View> student) {
    long timeNanos = student.replica().newest().orElseThrow().timeNanos();
    return (student.machine().nowNanos() - timeNanos) / 1_000_000;
  }

  private static FollowingStats worse(FollowingStats one, FollowingStats other) {
    return new FollowingStats(
        Math.min(one.frames(), other.frames()),
        Math.max(one.divergenceP99(), other.divergenceP99()),
        Math.max(one.stutterPercent(), other.stutterPercent()),
        Math.max(one.headingP99(), other.headingP99()));
  }
}
