package org.overlook.network.session;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.overlook.network.replica.Master;
import org.overlook.network.replica.MasterCatalogue;
import org.overlook.network.replica.Replica;
import org.overlook.network.replica.Replicas;
import org.overlook.network.replica.TestGauge;
import org.overlook.network.sim.Link;
import org.overlook.network.sim.SimulatedMachine;
import org.overlook.network.sim.SimulatedPeerRoutes;
import org.overlook.network.sim.Simulation;
import org.overlook.network.trust.JoinCode;
import org.overlook.network.wire.Connection;
import org.overlook.network.wire.ConnectionError;
import org.overlook.network.wire.Message;
import org.overlook.network.wire.PeerRoutes;
import org.overlook.network.wire.Receiver;

/** A class whose one object shows the true time, so that a replica shows how stale it is. */
public final class SimulatedClass {
  static final String SECRET = "HT4B";
  private static final Duration TICK = Duration.ofMillis(50);

  /** A student who runs the real protocol. */
  public record Student(
      Simulation simulation,
      SimulatedMachine machine,
      ClassClient client,
      MasterCatalogue own,
      Replicas replicas) {
    Replica<Double> copy() {
      return replicas.subscribe("time", new TestGauge());
    }

    public JoinStatus status() {
      return client.status();
    }

    int depth() {
      return client.treeStatus().depth();
    }

    double shown() {
      return copy().newest().orElseThrow().state();
    }

    public double staleMillis() {
      return simulation.nowNanos() / 1e6 - shown();
    }

    /** How far the newest state's age by the shared clock is from its true age. */
    double clockErrorMillis() {
      return (machine.nowNanos() - copy().newest().orElseThrow().timeNanos()) / 1e6 - staleMillis();
    }
  }

  /** An end of a connection that says only what a test tells it to. */
  static final class Probe implements Receiver {
    final List<Message> heard = new ArrayList<>();
    Connection connection;
    boolean hungUpOn;

    @Override
    public void received(Message message, long nowNanos) {
      heard.add(message);
    }

    @Override
    public void failed(ConnectionError connectionError, long nowNanos) {
      hungUpOn = true;
    }
  }

  public final Simulation simulation;
  public final SimulatedMachine machine;
  final SimulatedPeerRoutes simulatedPeerRoutes;
  final byte[] terrain;
  final List<String> notices = new ArrayList<>();
  public ClassHost host;
  MasterCatalogue catalogue;
  private final Link link;
  private Master<Double> gauge;
  private int incarnations;
  private int joined;
  private boolean moving = true;

  public SimulatedClass(Link link, int terrainBytes, long seed) {
    this.link = link;
    simulation = new Simulation(seed);
    simulatedPeerRoutes = new SimulatedPeerRoutes(link);
    machine = new SimulatedMachine(simulation, "instructor");
    terrain = new byte[terrainBytes];
    new Random(seed).nextBytes(terrain);
    startHost(terrain);
    machine.every(TICK, nowNanos -> host.tick(nowNanos));
    machine.every(
        Duration.ofSeconds(1).dividedBy(30),
        nowNanos -> {
          gauge.set(moving ? simulation.nowNanos() / 1e6 : -1, false, nowNanos);
          host.publish(nowNanos);
        });
  }

  /** Starts a host that remembers nobody, in place of any that there was. */
  void startHost(byte[] bytes) {
    catalogue = new MasterCatalogue(++incarnations);
    catalogue.add("unwanted", new TestGauge()).set(-7.0, false, machine.nowNanos());
    gauge = catalogue.add("time", new TestGauge());
    host =
        new ClassHost(
            SECRET,
            new Blob(bytes),
            catalogue,
            simulation.random(),
            notices::add,
            machine.nowNanos());
    machine.resetConnections();
    machine.listen(host);
  }

  /** Makes the class a tree. */
  SimulatedClass fanOut(int limit) {
    host.limitFanOut(limit, machine.nowNanos());
    return this;
  }

  /** Students who join, and are ready to be placed, one after another. */
  public List<Student> joinInTurn(int count) {
    List<Student> students = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      students.add(join("S" + ++joined));
      run(link == Link.LAN ? 0.3 : 2);
    }
    return students;
  }

  /** The stalest that any of these students gets, in milliseconds, while the class runs on. */
  public double stalestOver(double seconds, List<Student> students) {
    double stalest = 0;
    for (int i = 0; i < seconds * 200; i++) {
      run(0.005);
      stalest =
          Math.max(
              stalest, students.stream().mapToDouble(Student::staleMillis).max().orElseThrow());
    }
    return stalest;
  }

  /** From now on the object shows -1. */
  public void rest() {
    moving = false;
  }

  void move() {
    moving = true;
  }

  public Student join(String name) {
    return join(name, SECRET);
  }

  Student join(String name, String secret) {
    return join(name, secret, UnaryOperator.identity());
  }

  /** Takes a change to the student's routes to their classmates. */
  Student join(String name, String secret, UnaryOperator<PeerRoutes> change) {
    SimulatedMachine own = new SimulatedMachine(simulation, name);
    MasterCatalogue objects = new MasterCatalogue(1);
    Replicas replicas = Replicas.of(List.of(new Replica<>("time", new TestGauge())));
    JoinLink address = new JoinLink("instructor", 1, new JoinCode("K7QF2M9X", secret));
    ClassClient classClient =
        new ClassClient(
            own.dialer(machine, link), address, name, objects, replicas, own.nowNanos());
    classClient.relayIn(change.apply(simulatedPeerRoutes.around(own)));
    own.every(TICK, classClient::tick);
    return new Student(simulation, own, classClient, objects, replicas);
  }

  Probe probe(String address, Message... messages) {
    return probe(machine, address, messages);
  }

  Probe probe(SimulatedMachine target, String address, Message... messages) {
    Probe probe = new Probe();
    probe.connection = new SimulatedMachine(simulation, address).dialer(target, link).dial(probe);
    List.of(messages).forEach(probe.connection::send);
    return probe;
  }

  List<RosterEntry> roster() {
    return host.roster(machine.nowNanos());
  }

  public void run(double seconds) {
    simulation.runFor(Duration.ofNanos((long) (seconds * 1e9)));
  }
}
