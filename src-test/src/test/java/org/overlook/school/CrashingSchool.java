package org.overlook.school;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.overlook.core.classroom.Services;
import org.overlook.core.classroom.quiz.Markbook;
import org.overlook.core.classroom.quiz.Quiz;
import org.overlook.core.classroom.quiz.QuizClient;
import org.overlook.core.classroom.quiz.QuizService;
import org.overlook.core.world.ViewType;
import org.overlook.core.world.flight.View;
import org.overlook.lesson.marking.Examiner;
import org.overlook.lesson.model.Ground;
import org.overlook.lesson.model.Key;
import org.overlook.lesson.model.Lesson;
import org.overlook.lesson.model.Pack;
import org.overlook.lesson.model.Question;
import org.overlook.lesson.model.Site;
import org.overlook.lesson.model.Stop;
import org.overlook.lesson.model.Viewpoint;
import org.overlook.lesson.results.Marks;
import org.overlook.lesson.results.Results;
import org.overlook.network.ledger.Ledger;
import org.overlook.network.messaging.Office;
import org.overlook.network.replica.Catalogue;
import org.overlook.network.replica.Master;
import org.overlook.network.replica.Replica;
import org.overlook.network.session.Attendance;
import org.overlook.network.session.Blob;
import org.overlook.network.session.ClassHost;
import org.overlook.network.session.JoinLink;
import org.overlook.network.sim.Campus;
import org.overlook.network.sim.Disk;
import org.overlook.network.sim.Link;
import org.overlook.network.sim.Machine;
import org.overlook.network.sim.Simulation;
import org.overlook.network.trust.JoinCode;
import org.overlook.school.SimulatedSchool.Member;
import org.overlook.terrain.geo.LocalFrame;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.grid.HeightGrid;
import org.overlook.terrain.grid.Placement;
import org.overlook.terrain.grid.Terrain;

/**
 * A simulated class with a lesson, whose programs can each be killed and started again from their
 * disks.
 */
final class CrashingSchool {
  static final List<String> QUESTIONS = List.of("q0", "q1", "q2");

  private static final Duration TICK = Duration.ofMillis(50);
  private static final JoinLink LINK = new JoinLink("host", 1, JoinCode.parse("K7QF-2M9X-HT4B"));
  private static final Pack PACK = pack();
  private static final Examiner EXAMINER =
      new Examiner(
          Site.of(
              new Terrain(
                  "Plain",
                  new HeightGrid(2, 2, new float[4]),
                  Placement.even(2, 2, 50, 50),
                  Optional.of(new LocalFrame(new Place(46, -122))))));

  /** A computer, and the program that is running on it now. */
  final class Desk {
    final String name;
    final Machine machine;
    final Disk disk;
    Member member;
    Quiz quiz;
    Replica<View> view;

    private Desk(String name) {
      this.name = name;
      machine = new Machine(simulation, name);
      disk = new Disk(simulation, Duration.ofMillis(150));
    }

    void kill() {
      machine.kill();
      disk.crash();
    }

    void start() {
      machine.reboot();
      if (this == teacher) {
        host(disk.recover());
      } else {
        attend(this, disk.recover());
      }
    }
  }

  final Simulation simulation;
  final Desk teacher;
  final List<Desk> students;
  ClassHost host;
  Master<View> view;
  Duration wallClockError = Duration.ZERO;

  private final Link link;
  private final boolean tree;
  private final Campus campus;
  private final Path resultsFile;
  private int incarnations;

  CrashingSchool(long seed, Link link, boolean tree, int size, Path resultsFile) {
    this.link = link;
    this.tree = tree;
    this.resultsFile = resultsFile;
    simulation = new Simulation(seed);
    campus = new Campus(link);
    teacher = new Desk("T");
    students = IntStream.rangeClosed(1, size).mapToObj(i -> new Desk("S" + i)).toList();
    everyone().forEach(Desk::start);
  }

  List<Desk> everyone() {
    return Stream.concat(Stream.of(teacher), students.stream()).toList();
  }

  void run(double seconds) {
    simulation.runFor(Duration.ofNanos((long) (seconds * 1e9)));
  }

  /** As the file holds them. */
  Marks marks() throws IOException {
    return Results.open(resultsFile).marks();
  }

  private void host(Ledger ledger) {
    Machine machine = teacher.machine;
    Catalogue catalogue = new Catalogue(++incarnations);
    view = catalogue.add(ViewType.INSTRUCTOR_VIEW, new ViewType());
    host =
        new ClassHost(
            LINK.code().secret(),
            new Blob(new byte[100]),
            catalogue,
            simulation.random(),
            notice -> {},
            ledger,
            machine.nowNanos());
    if (tree) {
      host.limitFanOut(2, machine.nowNanos());
    }
    Office office = host.office();
    Services.all(
            () -> Instant.ofEpochSecond(1_800_000_000, simulation.nowNanos()).plus(wallClockError))
        .forEach(service -> office.serve(service, machine.nowNanos()));
    teacher.member = new Member(machine, office::attach, office::settle);
    Queue<Runnable> marking = new ArrayDeque<>();
    office.serve(
        new QuizService(
            teacher.member,
            markbook(),
            marking::add,
            id -> Optional.empty(),
            () -> Instant.ofEpochSecond(1_800_000_000, simulation.nowNanos())),
        machine.nowNanos());
    teacher.quiz = QuizClient.at(teacher.member, Quiz.Kind.TEACHING);
    machine.listen(host);
    machine.every(TICK, host::tick);
    machine.every(
        Duration.ofMillis(80),
        nowNanos -> Optional.ofNullable(marking.poll()).ifPresent(Runnable::run));
  }

  private void attend(Desk desk, Ledger ledger) {
    Machine machine = desk.machine;
    desk.view = new Replica<>(ViewType.INSTRUCTOR_VIEW, new ViewType());
    Attendance attendance =
        new Attendance(
            machine.dialer(teacher.machine, link),
            LINK,
            desk.name,
            List.of(desk.view),
            machine.nowNanos());
    attendance.relayIn(campus.around(machine));
    attendance.counter().keepIn(ledger);
    ledger.bytes("token").ifPresent(token -> attendance.returnWith(new String(token, UTF_8)));
    machine.every(
        TICK,
        nowNanos -> {
          attendance.tick(nowNanos);
          if (!attendance.token().isEmpty()) {
            ledger.putBytes("token", attendance.token().getBytes(UTF_8));
          }
        });
    desk.member = new Member(machine, attendance.counter()::attach, ledger::settle);
    desk.member.attendance = attendance;
    desk.quiz = QuizClient.at(desk.member, Quiz.Kind.ATTENDING);
  }

  private Markbook markbook() {
    try {
      return new Markbook(PACK, EXAMINER, Results.resume(resultsFile, PACK.lesson()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Pack pack() {
    List<Question> questions =
        QUESTIONS.stream()
            .map(
                id ->
                    new Question(
                        id, Question.Kind.TEXT, "What is it?", 1, List.of(), "", List.of()))
            .toList();
    Stop stop =
        Stop.at("Above", new Viewpoint(new Place(46, -122), 5000, 0, -90)).withQuestions(questions);
    Lesson lesson =
        new Lesson(
            "",
            "Plain",
            "",
            "",
            0,
            List.of(),
            "",
            new Ground.Bundled(""),
            Optional.empty(),
            Optional.empty(),
            List.of(),
            List.of(stop));
    Map<String, Key> keys = new HashMap<>();
    QUESTIONS.forEach(
        id ->
            keys.put(
                id,
                new Key(Key.Source.GIVEN, List.of("gneiss"), List.of(), "", "<key " + id + ">")));
    return new Pack(lesson, keys, Map.of());
  }
}
