package org.overlook.school;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import org.overlook.core.classroom.ClassServices;
import org.overlook.core.classroom.leading.LeadClient;
import org.overlook.core.field.Fieldwork;
import org.overlook.core.world.ViewType;
import org.overlook.core.world.flight.OrbitView;
import org.overlook.core.world.flight.Pose;
import org.overlook.network.chat.ChatClient;
import org.overlook.network.members.MembersClient;
import org.overlook.network.messaging.MessageChannel;
import org.overlook.network.messaging.ServiceClient;
import org.overlook.network.messaging.Station;
import org.overlook.network.replica.MasterCatalogue;
import org.overlook.network.replica.Replica;
import org.overlook.network.replica.Replicas;
import org.overlook.network.session.Blob;
import org.overlook.network.session.ClassClient;
import org.overlook.network.session.ClassHost;
import org.overlook.network.session.JoinLink;
import org.overlook.network.sim.Link;
import org.overlook.network.sim.SimulatedMachine;
import org.overlook.network.sim.Simulation;
import org.overlook.network.trust.JoinCode;
import org.overlook.terrain.geo.Vector3;

/** A whole class on the simulator: the real host, all its services, and each member's clients. */
final class SimulatedSchool {
  private static final Duration TICK = Duration.ofMillis(50);
  private static final JoinLink LINK = new JoinLink("host", 1, JoinCode.parse("K7QF-2M9X-HT4B"));

  /** The instructor or a student. */
  static final class Member implements Station, ServiceClient {
    final SimulatedMachine machine;
    final MembersClient membersClient;
    final LeadClient lead;
    final ChatClient chat;
    final Fieldwork fieldwork;
    private final BiConsumer<ServiceClient, Long> attach;
    private final LongConsumer settle;
    ClassClient classClient;
    Replicas replicas;
    MessageChannel messageChannel;

    Member(SimulatedMachine machine, BiConsumer<ServiceClient, Long> attach, LongConsumer settle) {
      this.machine = machine;
      this.attach = attach;
      this.settle = settle;
      attach(this);
      membersClient = MembersClient.at(this);
      lead = LeadClient.at(this);
      chat = ChatClient.at(this);
      fieldwork = new Fieldwork(Optional.empty(), machine.nowNanos());
    }

    int id() {
      return lead.ownId();
    }

    void flyTo(double east, double north) {
      lead.fly(Optional.of(new Pose(new Vector3(east, north, 500), 90, 0, 0)));
    }

    @Override
    public void seated(int id, MessageChannel host, long nowNanos) {
      messageChannel = host;
    }

    @Override
    public void attach(ServiceClient client) {
      attach.accept(client, machine.nowNanos());
    }

    @Override
    public void execute(LongConsumer task) {
      task.accept(machine.nowNanos());
      settle.accept(machine.nowNanos());
    }
  }

  final Simulation simulation;
  final ClassHost host;
  final Member instructor;
  final MasterCatalogue catalogue = new MasterCatalogue(1);
  private final Link link;
  private int joined;

  SimulatedSchool(Link link, long seed) {
    this.link = link;
    simulation = new Simulation(seed);
    SimulatedMachine machine = new SimulatedMachine(simulation, "instructor");
    catalogue
        .add(ViewType.INSTRUCTOR_VIEW, new ViewType())
        .set(OrbitView.still(Vector3.ZERO, 0, -30, 1000), false, machine.nowNanos());
    host =
        new ClassHost(
            LINK.code().secret(),
            new Blob(new byte[20_000]),
            catalogue,
            simulation.random(),
            notice -> {},
            machine.nowNanos());
    ClassServices.all(() -> Instant.ofEpochSecond(1_800_000_000, simulation.nowNanos()))
        .forEach(service -> host.serviceRouter().serve(service, machine.nowNanos()));
    machine.listen(host);
    machine.every(TICK, host::tick);
    instructor = new Member(machine, host.serviceRouter()::attach, host.serviceRouter()::endTurn);
  }

  Member join(String name) {
    SimulatedMachine machine = new SimulatedMachine(simulation, "laptop-" + ++joined);
    Replicas replicas =
        Replicas.of(List.of(new Replica<>(ViewType.INSTRUCTOR_VIEW, new ViewType())));
    ClassClient classClient =
        new ClassClient(
            machine.dialer(instructor.machine, link),
            LINK,
            name,
            new MasterCatalogue(1),
            replicas,
            machine.nowNanos());
    machine.every(TICK, classClient::tick);
    Member member = new Member(machine, classClient.clientRouter()::attach, nowNanos -> {});
    member.classClient = classClient;
    member.replicas = replicas;
    return member;
  }

  List<Member> joinAll(int count) {
    List<Member> students = IntStream.range(0, count).mapToObj(i -> join("Student " + i)).toList();
    run(8);
    return students;
  }

  void run(double seconds) {
    simulation.runFor(Duration.ofNanos((long) (seconds * 1e9)));
  }
}
