package org.overlook.core.session;

import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import org.overlook.core.classroom.Doorway;
import org.overlook.core.classroom.Instructor;
import org.overlook.core.classroom.Student;
import org.overlook.core.classroom.leading.Rules;
import org.overlook.core.tour.Course;
import org.overlook.core.world.landscape.Landscape;
import org.overlook.network.sim.Machine;
import org.overlook.network.sim.Simulation;

/** A lesson taught on the simulator: the real sessions, each making 20 frames a second. */
final class SimulatedLesson {
  private static final Duration FRAME = Duration.ofMillis(50);
  private static final double FRAME_SECONDS = 0.05;

  /** A student's computer, and what is open on it. */
  record Laptop(Machine machine, TerrainSession terrain, StudentSession session) {
    LessonRun lesson() {
      return terrain.lesson().orElseThrow();
    }
  }

  private final Simulation simulation = new Simulation(16);
  private final Machine host = new Machine(simulation, "instructor");
  final TerrainSession terrain;
  final InstructorSession session;
  final Teaching teaching;
  final LessonRun run;

  SimulatedLesson(Course course, Path results) throws IOException {
    Doorway doorway =
        new Doorway(Optional.of(InetAddress.getLoopbackAddress()), OptionalInt.empty());
    Instructor instructor =
        Instructor.open(
            course.site().terrain(), doorway, OptionalInt.empty(), new SimulatedLoop(host, host));
    terrain = new TerrainSession(course.landscape(), host.nowNanos());
    session = new InstructorSession(instructor, terrain, Runnable::run, SimulatedLesson::fail);
    teaching = Teaching.begin(instructor, course, results, Runnable::run);
    run = session.teach(teaching, 0, host.nowNanos());
    host.every(FRAME, nowNanos -> session.frame(ViewInput.NONE, FRAME_SECONDS, nowNanos));
  }

  /** Joins, and waits until the terrain and the lesson have come. */
  Laptop join(String name) {
    Machine machine = new Machine(simulation, name);
    Student student =
        Student.join(
            session.instructor().link(), name, new SimulatedLoop(machine, host), Runnable::run);
    runFor(3);
    TerrainSession own =
        new TerrainSession(Landscape.of(student.terrain().orElseThrow()), machine.nowNanos());
    StudentSession attending =
        new StudentSession(student, own, Runnable::run, SimulatedLesson::fail);
    machine.every(
        FRAME, nowNanos -> attending.frame(own.pilot()::advance, FRAME_SECONDS, nowNanos));
    runFor(2);
    return new Laptop(machine, own, attending);
  }

  /** Sets off for a stop, and waits until everyone has arrived. */
  void goTo(int stop) {
    run.guide().orElseThrow().goTo(stop, host.nowNanos());
    runFor(20);
  }

  void order(UnaryOperator<Rules> change) {
    session.lead().order(change);
    runFor(4);
  }

  void runFor(int seconds) {
    simulation.runFor(Duration.ofSeconds(seconds));
  }

  private static void fail(Exception failure) {
    throw new AssertionError(failure);
  }
}
