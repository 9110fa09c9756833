package org.overlook.core.classroom.aircraft;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.overlook.core.classroom.aircraft.AircraftClient.ApprovalState;
import org.overlook.core.classroom.aircraft.AircraftClient.Request;
import org.overlook.network.members.MembersService;
import org.overlook.network.messaging.MessageChannel;
import org.overlook.network.messaging.ServiceClient;
import org.overlook.network.messaging.Station;
import org.overlook.network.replica.MasterCatalogue;
import org.overlook.network.replica.Replicas;
import org.overlook.network.session.Blob;
import org.overlook.network.session.ClassClient;
import org.overlook.network.session.ClassHost;
import org.overlook.network.session.JoinLink;
import org.overlook.network.sim.Link;
import org.overlook.network.sim.SimulatedMachine;
import org.overlook.network.sim.Simulation;
import org.overlook.network.trust.JoinCode;
import org.overlook.network.wire.Message.Letter;
import org.overlook.vrml.Vec;

/** A class on the simulator, whose members choose aircraft. */
class AircraftClientTest {
  private static final JoinLink LINK = new JoinLink("host", 1, JoinCode.parse("K7QF-2M9X-HT4B"));
  private static final AircraftModel GLIDER = AircraftModel.shipped("glider").orElseThrow();

  private final Simulation simulation = new Simulation(7);
  private final SimulatedMachine machine = new SimulatedMachine(simulation, "instructor");
  private final ClassHost host =
      new ClassHost(
          LINK.code().secret(),
          new Blob(new byte[100]),
          new MasterCatalogue(1),
          simulation.random(),
          notice -> {},
          machine.nowNanos());
  private AircraftClient instructor;
  private AircraftModel custom;
  @TempDir private Path folder;

  private record TestStation(SimulatedMachine machine, BiConsumer<ServiceClient, Long> counter)
      implements Station {
    @Override
    public void attach(ServiceClient client) {
      counter.accept(client, machine.nowNanos());
    }

    @Override
    public void execute(LongConsumer task) {
      task.accept(machine.nowNanos());
    }
  }

  /** A student, whose post a test can read and add to. */
  private final class Student implements ServiceClient {
    final ClassClient classClient;
    final Station station;
    final StringBuilder heard = new StringBuilder();
    int id;
    MessageChannel messageChannel;
    int pieceBytes;

    Student(String name) {
      SimulatedMachine own = new SimulatedMachine(simulation, name);
      classClient =
          new ClassClient(
              own.dialer(machine, Link.WIFI),
              LINK,
              name,
              new MasterCatalogue(1),
              Replicas.of(List.of()),
              own.nowNanos());
      own.every(ofMillis(50), classClient::tick);
      station = new TestStation(own, classClient.clientRouter()::attach);
      station.attach(this);
      simulation.runFor(ofSeconds(1));
    }

    @Override
    public void seated(int given, MessageChannel toHost, long nowNanos) {
      id = given;
      messageChannel = toHost;
    }

    @Override
    public void told(Letter letter, long nowNanos) {
      AircraftTopics.CHANGES.read(letter).ifPresent(heard::append);
      AircraftTopics.PIECE.read(letter).ifPresent(piece -> pieceBytes += piece.bytes().length);
    }

    AircraftClient flying(AircraftModel model) {
      AircraftClient aircraftClient = AircraftClient.at(station);
      aircraftClient.fly(model);
      return aircraftClient;
    }
  }

  @BeforeEach
  void openClass() throws IOException {
    MembersService membersService = new MembersService();
    host.serviceRouter().serve(membersService, machine.nowNanos());
    host.serviceRouter().serve(new AircraftService(membersService), machine.nowNanos());
    machine.listen(host);
    machine.every(ofMillis(50), host::tick);
    instructor = AircraftClient.at(new TestStation(machine, host.serviceRouter()::attach));
    custom = Models.noisy(folder, 128, 1);
  }

  @Test
  void classmatesSeeACustomModelOnlyWhileItIsAllowed() {
    Student ada = new Student("Ada");
    AircraftClient adas = ada.flying(GLIDER);
    AircraftClient bos = new Student("Bo").flying(AircraftModel.DEFAULT);
    adas.fly(custom);
    run(10);
    assertThat(instructor.requests())
        .containsExactly(new Request(ada.id, custom, ApprovalState.WAITING));
    assertThat(adas.modelOf(ada.id)).isEqualTo(custom);
    assertThat(instructor.modelOf(ada.id)).isEqualTo(GLIDER);
    assertThat(bos.modelOf(ada.id)).isEqualTo(GLIDER);

    instructor.rule(custom, true);
    AircraftClient late = new Student("Cy").flying(AircraftModel.DEFAULT);
    run(10);
    assertThat(List.of(instructor, bos, late)).allMatch(it -> it.modelOf(ada.id).equals(custom));

    instructor.rule(custom, false);
    run(1);
    assertThat(List.of(instructor, bos, late)).allMatch(it -> it.modelOf(ada.id).equals(GLIDER));
    assertThat(adas.requests())
        .containsExactly(new Request(ada.id, custom, ApprovalState.DECLINED));
  }

  @Test
  void aStudentCanNeitherAllowAModelNorFetchOneThatWaits() {
    AircraftClient adas = new Student("Ada").flying(custom);
    Student bo = new Student("Bo");
    bo.flying(AircraftModel.DEFAULT);
    run(10);

    adas.rule(custom, true);
    bo.messageChannel.post(AircraftTopics.WANT, new AircraftTopics.Want(custom.id(), 0));
    run(10);

    assertThat(instructor.requests())
        .extracting(Request::verdict)
        .containsExactly(ApprovalState.WAITING);
    assertThat(bo.heard).isNotEmpty().doesNotContain(custom.id());
    assertThat(bo.pieceBytes).isZero();
  }

  @Test
  void aModelThatIsChangedMustBeAllowedAgain() {
    Student ada = new Student("Ada");
    AircraftClient adas = ada.flying(custom);
    AircraftClient bos = new Student("Bo").flying(AircraftModel.DEFAULT);
    AircraftModel changed = custom.turned(Vec.X);
    run(10);

    adas.fly(changed);
    instructor.rule(custom, true);
    run(10);

    assertThat(bos.modelOf(ada.id)).isEqualTo(AircraftModel.DEFAULT);
    assertThat(instructor.requests())
        .containsExactly(new Request(ada.id, changed, ApprovalState.WAITING));
  }

  @Test
  void otherBytesUnderTheNameOfAnAllowedModelReachNobody() throws IOException {
    instructor.rule(custom, true);
    Student bo = new Student("Bo");
    bo.flying(AircraftModel.DEFAULT);
    for (byte[] bytes : List.of(Models.bytes(Models.noisy(folder, 8, 2)), new byte[] {1, 2, 3})) {
      Student ada = new Student("Ada");
      ada.messageChannel.post(AircraftTopics.CHOICE, new AircraftTopics.Choice("jet", custom.id()));
      run(1);
      ada.messageChannel.post(
          AircraftTopics.PIECE, new AircraftTopics.Piece(custom.id(), 0, bytes.length, bytes));
      run(2);

      assertThat(ada.heard).contains("declined=true");
    }
    assertThat(bo.heard).contains("jet").doesNotContain(custom.id());
    assertThat(instructor.requests()).isEmpty();
  }

  @Test
  void aTransferOutlastsABreakAndARequestLeavesWithItsOwner() {
    Student ada = new Student("Ada");
    ada.flying(custom);
    simulation.runFor(ofMillis(600));
    assertThat(instructor.requests()).isEmpty();

    machine.resetConnections();
    run(15);
    assertThat(instructor.requests()).extracting(Request::model).containsExactly(custom);

    ada.classClient.leave();
    run(2);
    assertThat(instructor.requests()).isEmpty();
  }

  @Test
  void theInstructorsOwnModelReachesFiftyStudentsAtASteadyPace() {
    List<Student> students = IntStream.range(0, 50).mapToObj(i -> new Student("S" + i)).toList();
    List<AircraftClient> clients =
        students.stream().map(student -> student.flying(GLIDER)).toList();
    instructor.fly(custom);

    int sent = 0;
    for (int second = 0; second < 15; second++) {
      run(1);
      int before = sent;
      sent = students.stream().mapToInt(student -> student.pieceBytes).sum();
      assertThat(8 * (sent - before)).as("bits in a second").isLessThan(3_500_000);
    }

    assertThat(clients).allMatch(aircraftClient -> aircraftClient.modelOf(0).equals(custom));
    assertThat(sent).isEqualTo(50 * custom.packed().remaining());
    assertThat(students).allMatch(student -> clients.get(0).modelOf(student.id).equals(GLIDER));
  }

  private void run(int seconds) {
    simulation.runFor(ofSeconds(seconds));
  }
}
