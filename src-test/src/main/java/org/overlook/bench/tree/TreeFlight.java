package org.overlook.bench.tree;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.overlook.core.world.Follower;
import org.overlook.core.world.ViewType;
import org.overlook.core.world.flight.Airspace;
import org.overlook.core.world.flight.Pilot;
import org.overlook.core.world.flight.TestFlight;
import org.overlook.core.world.flight.View;
import org.overlook.lab.measure.Figures;
import org.overlook.lab.measure.Track;
import org.overlook.lab.tree.Network;
import org.overlook.lab.tree.Network.Node;
import org.overlook.network.replica.Master;
import org.overlook.network.sim.Link;
import org.overlook.network.sim.Machine;
import org.overlook.network.sim.Simulation;

/** A {@code wander} flight, followed through a tree on virtual time. */
public final class TreeFlight {
  private static final Duration FRAME = Duration.ofSeconds(1).dividedBy(30);

  /** The tree at the end of a flight, and the worst of each figure among its students. */
  public record Result(int depth, int servedByHost, int parentsLeft, Figures worst) {}

  private final Simulation simulation;
  private final Airspace airspace;
  private final Network<View> network;
  private final List<Node<View>> students;
  private final Track led = new Track();

  /** Starts the flight, and grows the tree. */
  public TreeFlight(Airspace airspace, Link link, int students, int fanOut, long seed) {
    this.simulation = new Simulation(seed);
    this.airspace = airspace;
    this.network = new Network<>(simulation, link, fanOut);
    lead(seed);
    this.students = network.grow(students, ViewType.INSTRUCTOR_VIEW, new ViewType());
  }

  public Result follow(Duration duration) {
    List<Track> tracks = students.stream().map(this::draw).toList();
    simulation.runFor(duration);
    return new Result(
        students.stream().mapToInt(Node::depth).max().orElseThrow(),
        network.servedByMaster(),
        students.stream().mapToInt(it -> it.attendance().standing().parentsLeft()).sum(),
        tracks.stream().map(it -> Figures.of(led, it)).reduce(TreeFlight::worse).orElseThrow());
  }

  /** Kills or freezes the first relay, and returns the longest that anyone waits for a state. */
  public long outageMillis(Duration before, boolean killed) {
    simulation.runFor(before);
    Node<View> relay =
        students.stream()
            .filter(it -> it.depth() == 1 && it.attendance().standing().statesRelayed() > 0)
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

  private Track draw(Node<View> student) {
    Track track = new Track();
    Follower follower = new Follower(airspace);
    Machine machine = student.machine();
    machine.every(
        FRAME,
        nowNanos ->
            track.add(
                simulation.nowNanos() / 1e6,
                follower.draw(student.replica().newest().orElseThrow(), nowNanos).pose()));
    return track;
  }

  private static long ageMillis(Node<View> student) {
    long timeNanos = student.replica().newest().orElseThrow().timeNanos();
    return (student.machine().nowNanos() - timeNanos) / 1_000_000;
  }

  private static Figures worse(Figures one, Figures other) {
    return new Figures(
        Math.min(one.frames(), other.frames()),
        Math.max(one.divergenceP99(), other.divergenceP99()),
        Math.max(one.stutterPercent(), other.stutterPercent()),
        Math.max(one.headingP99(), other.headingP99()));
  }
}
