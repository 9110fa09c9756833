package org.overlook.lab.tree;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.overlook.network.replica.Catalogue;
import org.overlook.network.replica.ObjectType;
import org.overlook.network.replica.Replica;
import org.overlook.network.session.Attendance;
import org.overlook.network.session.Blob;
import org.overlook.network.session.ClassHost;
import org.overlook.network.session.JoinLink;
import org.overlook.network.sim.Campus;
import org.overlook.network.sim.Link;
import org.overlook.network.sim.Machine;
import org.overlook.network.sim.Simulation;
import org.overlook.network.trust.JoinCode;

/** A class with a tree, on the simulator, whose students all subscribe to one object. */
public final class Network<S> {
  private static final Duration TICK = Duration.ofMillis(50);
  private static final Duration LONGEST_GROWTH = Duration.ofMinutes(2);
  private static final Duration SETTLING = Duration.ofSeconds(2);
  private static final JoinLink LINK = new JoinLink("host", 1, JoinCode.parse("K7QF-2M9X-HT4B"));

  /** One student. */
  public record Node<S>(Machine machine, Attendance attendance, Replica<S> replica) {
    public int depth() {
      return attendance.standing().depth();
    }
  }

  private final Simulation simulation;
  private final Link link;
  private final int fanOut;
  private final Machine machine;
  private final Catalogue catalogue = new Catalogue(1);
  private final ClassHost host;
  private final Campus campus;
  private final List<Node<S>> nodes = new ArrayList<>();

  public Network(Simulation simulation, Link link, int fanOut) {
    this.simulation = simulation;
    this.link = link;
    this.fanOut = fanOut;
    this.campus = new Campus(link);
    this.machine = new Machine(simulation, "master");
    this.host =
        new ClassHost(
            LINK.code().secret(),
            new Blob(new byte[1]),
            catalogue,
            simulation.random(),
            notice -> {},
            machine.nowNanos());
    host.limitFanOut(fanOut, machine.nowNanos());
    machine.listen(host);
    machine.every(TICK, host::tick);
  }

  public Machine master() {
    return machine;
  }

  public Catalogue catalogue() {
    return catalogue;
  }

  public void publish(long nowNanos) {
    host.publish(nowNanos);
  }

  /**
   * Lets students join, and runs until all have places or it is plain that some will not.
   *
   * @return the students, nearest to the master first
   */
  public List<Node<S>> grow(int students, String name, ObjectType<S> type) {
    for (int i = 1; i <= students; i++) {
      Machine own = new Machine(simulation, "station " + i);
      Replica<S> replica = new Replica<>(name, type);
      Attendance attendance =
          new Attendance(
              own.dialer(machine, link), LINK, "S" + i, List.of(replica), own.nowNanos());
      attendance.relayIn(campus.around(own));
      own.every(TICK, attendance::tick);
      nodes.add(new Node<>(own, attendance, replica));
    }
    long endNanos = simulation.nowNanos() + LONGEST_GROWTH.toNanos();
    do {
      simulation.runFor(SETTLING);
    } while (servedByMaster() > fanOut && simulation.nowNanos() < endNanos);
    simulation.runFor(SETTLING);
    return nodes.stream().sorted(Comparator.comparingInt(Node::depth)).toList();
  }

  public int servedByMaster() {
    return (int) nodes.stream().filter(node -> node.depth() == 1).count();
  }
}
