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
import org.overlook.core.classroom.aircraft.Hangar.Request;
import org.overlook.core.classroom.aircraft.Hangar.Verdict;
import org.overlook.network.members.Register;
import org.overlook.network.messaging.Client;
import org.overlook.network.messaging.Line;
import org.overlook.network.messaging.Station;
import org.overlook.network.replica.Catalogue;
import org.overlook.network.replica.Replicas;
import org.overlook.network.session.Attendance;
import org.overlook.network.session.Blob;
import org.overlook.network.session.ClassHost;
import org.overlook.network.session.JoinLink;
import org.overlook.network.sim.Link;
import org.overlook.network.sim.Machine;
import org.overlook.network.sim.Simulation;
import org.overlook.network.trust.JoinCode;
import org.overlook.network.wire.Message.Letter;
import org.overlook.vrml.Vec;

/** A class on the simulator, whose members choose aircraft. */
class HangarTest {
  private static final JoinLink LINK = new JoinLink("host", 1, JoinCode.parse("K7QF-2M9X-HT4B"));
  private static final Model GLIDER = Model.shipped("glider").orElseThrow();

  private final Simulation simulation = new Simulation(7);
  private final Machine machine = new Machine(simulation, "instructor");
  private final ClassHost host =
      new ClassHost(
          LINK.code().secret(),
          new Blob(new byte[100]),
          new Catalogue(1),
          simulation.random(),
          notice -> {},
          machine.nowNanos());
  private Hangar instructor;
  private Model custom;
  @TempDir private Path folder;

  private record Desk(Machine machine, BiConsumer<Client, Long> counter) implements Station {
    @Override
    public void attach(Client client) {
      counter.accept(client, machine.nowNanos());
    }

    @Override
    public void execute(LongConsumer task) {
      task.accept(machine.nowNanos());
    }
  }

  /** A student, whose post a test can read and add to. */
  private final class Pupil implements Client {
    final Attendance attendance;
    final Station desk;
    final StringBuilder heard = new StringBuilder();
    int id;
    Line line;
    int pieceBytes;

    Pupil(String name) {
      Machine own = new Machine(simulation, name);
      attendance =
          new Attendance(
              own.dialer(machine, Link.WIFI),
              LINK,
              name,
              new Catalogue(1),
              Replicas.of(List.of()),
              own.nowNanos());
      own.every(ofMillis(50), attendance::tick);
      desk = new Desk(own, attendance.counter()::attach);
      desk.attach(this);
      simulation.runFor(ofSeconds(1));
    }

    @Override
    public void seated(int given, Line toHost, long nowNanos) {
      id = given;
      line = toHost;
    }

    @Override
    public void told(Letter letter, long nowNanos) {
      Topics.CHANGES.read(letter).ifPresent(heard::append);
      Topics.PIECE.read(letter).ifPresent(piece -> pieceBytes += piece.bytes().length);
    }

    Hangar flying(Model model) {
      Hangar hangar = Hangar.at(desk);
      hangar.fly(model);
      return hangar;
    }
  }

  @BeforeEach
  void openClass() throws IOException {
    Register register = new Register();
    host.office().serve(register, machine.nowNanos());
    host.office().serve(new AircraftService(register), machine.nowNanos());
    machine.listen(host);
    machine.every(ofMillis(50), host::tick);
    instructor = Hangar.at(new Desk(machine, host.office()::attach));
    custom = Models.noisy(folder, 128, 1);
  }

  @Test
  void classmatesSeeACustomModelOnlyWhileItIsAllowed() {
    Pupil ada = new Pupil("Ada");
    Hangar adas = ada.flying(GLIDER);
    Hangar bos = new Pupil("Bo").flying(Model.DEFAULT);
    adas.fly(custom);
    run(10);
    assertThat(instructor.requests()).containsExactly(new Request(ada.id, custom, Verdict.WAITING));
    assertThat(adas.modelOf(ada.id)).isEqualTo(custom);
    assertThat(instructor.modelOf(ada.id)).isEqualTo(GLIDER);
    assertThat(bos.modelOf(ada.id)).isEqualTo(GLIDER);

    instructor.rule(custom, true);
    Hangar late = new Pupil("Cy").flying(Model.DEFAULT);
    run(10);
    assertThat(List.of(instructor, bos, late)).allMatch(it -> it.modelOf(ada.id).equals(custom));

    instructor.rule(custom, false);
    run(1);
    assertThat(List.of(instructor, bos, late)).allMatch(it -> it.modelOf(ada.id).equals(GLIDER));
    assertThat(adas.requests()).containsExactly(new Request(ada.id, custom, Verdict.DECLINED));
  }

  @Test
  void aStudentCanNeitherAllowAModelNorFetchOneThatWaits() {
    Hangar adas = new Pupil("Ada").flying(custom);
    Pupil bo = new Pupil("Bo");
    bo.flying(Model.DEFAULT);
    run(10);

    adas.rule(custom, true);
    bo.line.post(Topics.WANT, new Topics.Want(custom.id(), 0));
    run(10);

    assertThat(instructor.requests()).extracting(Request::verdict).containsExactly(Verdict.WAITING);
    assertThat(bo.heard).isNotEmpty().doesNotContain(custom.id());
    assertThat(bo.pieceBytes).isZero();
  }

  @Test
  void aModelThatIsChangedMustBeAllowedAgain() {
    Pupil ada = new Pupil("Ada");
    Hangar adas = ada.flying(custom);
    Hangar bos = new Pupil("Bo").flying(Model.DEFAULT);
    Model changed = custom.turned(Vec.X);
    run(10);

    adas.fly(changed);
    instructor.rule(custom, true);
    run(10);

    assertThat(bos.modelOf(ada.id)).isEqualTo(Model.DEFAULT);
    assertThat(instructor.requests())
        .containsExactly(new Request(ada.id, changed, Verdict.WAITING));
  }

  @Test
  void otherBytesUnderTheNameOfAnAllowedModelReachNobody() throws IOException {
    instructor.rule(custom, true);
    Pupil bo = new Pupil("Bo");
    bo.flying(Model.DEFAULT);
    for (byte[] bytes : List.of(Models.bytes(Models.noisy(folder, 8, 2)), new byte[] {1, 2, 3})) {
      Pupil ada = new Pupil("Ada");
      ada.line.post(Topics.CHOICE, new Topics.Choice("jet", custom.id()));
      run(1);
      ada.line.post(Topics.PIECE, new Topics.Piece(custom.id(), 0, bytes.length, bytes));
      run(2);

      assertThat(ada.heard).contains("declined=true");
    }
    assertThat(bo.heard).contains("jet").doesNotContain(custom.id());
    assertThat(instructor.requests()).isEmpty();
  }

  @Test
  void aTransferOutlastsABreakAndARequestLeavesWithItsOwner() {
    Pupil ada = new Pupil("Ada");
    ada.flying(custom);
    simulation.runFor(ofMillis(600));
    assertThat(instructor.requests()).isEmpty();

    machine.resetConnections();
    run(15);
    assertThat(instructor.requests()).extracting(Request::model).containsExactly(custom);

    ada.attendance.leave();
    run(2);
    assertThat(instructor.requests()).isEmpty();
  }

  @Test
  void theInstructorsOwnModelReachesFiftyStudentsAtASteadyPace() {
    List<Pupil> pupils = IntStream.range(0, 50).mapToObj(i -> new Pupil("S" + i)).toList();
    List<Hangar> hangars = pupils.stream().map(pupil -> pupil.flying(GLIDER)).toList();
    instructor.fly(custom);

    int sent = 0;
    for (int second = 0; second < 15; second++) {
      run(1);
      int before = sent;
      sent = pupils.stream().mapToInt(pupil -> pupil.pieceBytes).sum();
      assertThat(8 * (sent - before)).as("bits in a second").isLessThan(3_500_000);
    }

    assertThat(hangars).allMatch(hangar -> hangar.modelOf(0).equals(custom));
    assertThat(sent).isEqualTo(50 * custom.packed().remaining());
    assertThat(pupils).allMatch(pupil -> hangars.get(0).modelOf(pupil.id).equals(GLIDER));
  }

  private void run(int seconds) {
    simulation.runFor(ofSeconds(seconds));
  }
}
