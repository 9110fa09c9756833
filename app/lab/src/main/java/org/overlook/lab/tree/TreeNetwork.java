package org.overlook.lab.tree;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.overlook.network.replica.MasterCatalogue;
import org.overlook.network.replica.ObjectType;
import org.overlook.network.replica.Replica;
import org.overlook.network.session.Blob;
import org.overlook.network.session.ClassClient;
import org.overlook.network.session.ClassHost;
import org.overlook.network.session.JoinLink;
import org.overlook.network.sim.Link;
import org.overlook.network.sim.SimulatedMachine;
import org.overlook.network.sim.SimulatedPeerRoutes;
import org.overlook.network.sim.Simulation;
import org.overlook.network.trust.JoinCode;

/** A class with a tree, on the simulator, whose students all subscribe to one object. */
public final class TreeNetwork<S> {
  private static final Duration TICK = Duration.ofMillis(50);
  private static final Duration LONGEST_GROWTH = Duration.ofMinutes(2);
  private static final Duration SETTLING = Duration.ofSeconds(2);
  private static final JoinLink LINK = new JoinLink("host", 1, JoinCode.parse("K7QF-2M9X-HT4B"));

  /** One student. */
  public record Node<S>(SimulatedMachine machine, ClassClient client, Replica<S> replica) {
    public int depth() {
      return client.treeStatus().depth();
    }
  }

  private final Simulation simulation;
  private final Link link;
  private final int fanOut;
  private final SimulatedMachine machine;
  private final MasterCatalogue catalogue = new MasterCatalogue(1);
  private final ClassHost host;
  private final SimulatedPeerRoutes simulatedPeerRoutes;
  private final List<Node<S>> nodes = new ArrayList<>();

  public TreeNetwork(Simulation simulation, Link link, int fanOut) {
    this.simulation = simulation;
    this.link = link;
    this.fanOut = fanOut;
    this.simulatedPeerRoutes = new SimulatedPeerRoutes(link);
    this.machine = new SimulatedMachine(simulation, "master");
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

  public SimulatedMachine master() {
    return machine;
  }

  public MasterCatalogue catalogue() {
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
      SimulatedMachine own = new SimulatedMachine(simulation, "station " + i);
      Replica<S> replica = new Replica<>(name, type);
      ClassClient classClient =
          new ClassClient(
              own.dialer(machine, link), LINK, "S" + i, List.of(replica), own.nowNanos());
      classClient.relayIn(simulatedPeerRoutes.around(own));
      own.every(TICK, classClient::tick);
      nodes.add(new Node<>(own, classClient, replica));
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
