package org.overlook.network.session;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.overlook.network.replica.Catalogue;
import org.overlook.network.replica.Gauge;
import org.overlook.network.replica.Master;
import org.overlook.network.replica.Replica;
import org.overlook.network.replica.Replicas;
import org.overlook.network.sim.Campus;
import org.overlook.network.sim.Link;
import org.overlook.network.sim.Machine;
import org.overlook.network.sim.Simulation;
import org.overlook.network.trust.JoinCode;
import org.overlook.network.wire.Connection;
import org.overlook.network.wire.Fault;
import org.overlook.network.wire.Message;
import org.overlook.network.wire.Neighbourhood;
import org.overlook.network.wire.Receiver;

/** A class whose one object shows the true time, so that a replica shows how stale it is. */
public final class SimulatedClass {
  static final String SECRET = "HT4B";
  private static final Duration TICK = Duration.ofMillis(50);

  /** A student who runs the real protocol. */
  public record Pupil(
      Simulation simulation,
      Machine machine,
      Attendance attendance,
      Catalogue own,
      Replicas replicas) {
    Replica<Double> copy() {
      return replicas.subscribe("time", new Gauge());
    }

    public Status status() {
      return attendance.status();
    }

    int depth() {
      return attendance.standing().depth();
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
    public void failed(Fault fault, long nowNanos) {
      hungUpOn = true;
    }
  }

  public final Simulation simulation;
  public final Machine machine;
  final Campus campus;
  final byte[] terrain;
  final List<String> notices = new ArrayList<>();
  public ClassHost host;
  Catalogue catalogue;
  private final Link link;
  private Master<Double> gauge;
  private int incarnations;
  private int joined;
  private boolean moving = true;

  public SimulatedClass(Link link, int terrainBytes, long seed) {
    this.link = link;
    simulation = new Simulation(seed);
    campus = new Campus(link);
    machine = new Machine(simulation, "instructor");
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
    catalogue = new Catalogue(++incarnations);
    catalogue.add("unwanted", new Gauge()).set(-7.0, false, machine.nowNanos());
    gauge = catalogue.add("time", new Gauge());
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
  public List<Pupil> joinInTurn(int count) {
    List<Pupil> pupils = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      pupils.add(join("S" + ++joined));
      run(link == Link.LAN ? 0.3 : 2);
    }
    return pupils;
  }

  /** The stalest that any of these students gets, in milliseconds, while the class runs on. */
  public double stalestOver(double seconds, List<Pupil> pupils) {
    double stalest = 0;
    for (int i = 0; i < seconds * 200; i++) {
      run(0.005);
      stalest =
          Math.max(stalest, pupils.stream().mapToDouble(Pupil::staleMillis).max().orElseThrow());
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

  public Pupil join(String name) {
    return join(name, SECRET);
  }

  Pupil join(String name, String secret) {
    return join(name, secret, UnaryOperator.identity());
  }

  /** Takes a change to the student's routes to their classmates. */
  Pupil join(String name, String secret, UnaryOperator<Neighbourhood> change) {
    Machine own = new Machine(simulation, name);
    Catalogue objects = new Catalogue(1);
    Replicas replicas = Replicas.of(List.of(new Replica<>("time", new Gauge())));
    JoinLink address = new JoinLink("instructor", 1, new JoinCode("K7QF2M9X", secret));
    Attendance attendance =
        new Attendance(own.dialer(machine, link), address, name, objects, replicas, own.nowNanos());
    attendance.relayIn(change.apply(campus.around(own)));
    own.every(TICK, attendance::tick);
    return new Pupil(simulation, own, attendance, objects, replicas);
  }

  Probe probe(String address, Message... messages) {
    return probe(machine, address, messages);
  }

  Probe probe(Machine target, String address, Message... messages) {
    Probe probe = new Probe();
    probe.connection = new Machine(simulation, address).dialer(target, link).dial(probe);
    List.of(messages).forEach(probe.connection::send);
    return probe;
  }

  List<Attendee> roster() {
    return host.roster(machine.nowNanos());
  }

  public void run(double seconds) {
    simulation.runFor(Duration.ofNanos((long) (seconds * 1e9)));
  }
}
