package org.overlook.core.session;

import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import org.overlook.core.classroom.InstructorStation;
import org.overlook.core.classroom.ListenOptions;
import org.overlook.core.classroom.StudentStation;
import org.overlook.core.classroom.leading.LeadRules;
import org.overlook.core.tour.OpenLesson;
import org.overlook.core.world.landscape.Landscape;
import org.overlook.network.sim.SimulatedMachine;
import org.overlook.network.sim.Simulation;

/** A lesson taught on the simulator: the real sessions, each making 20 frames a second. */
final class SimulatedLesson {
  private static final Duration FRAME = Duration.ofMillis(50);
  private static final double FRAME_SECONDS = 0.05;

  /** A student's computer, and what is open on it. */
  record Laptop(SimulatedMachine machine, TerrainSession terrain, StudentSession session) {
    LessonRun lesson() {
      return terrain.lesson().orElseThrow();
    }
  }

  private final Simulation simulation = new Simulation(16);
  private final SimulatedMachine host = new SimulatedMachine(simulation, "instructor");
  final TerrainSession terrain;
  final InstructorSession session;
  final LessonPublisher lessonPublisher;
  final LessonRun run;

  SimulatedLesson(OpenLesson openLesson, Path results) throws IOException {
    ListenOptions listenOptions =
        new ListenOptions(Optional.of(InetAddress.getLoopbackAddress()), OptionalInt.empty());
    InstructorStation instructor =
        InstructorStation.open(
            openLesson.site().terrain(),
            listenOptions,
            OptionalInt.empty(),
            new SimulatedLoop(host, host));
    terrain = new TerrainSession(openLesson.landscape(), host.nowNanos());
    session = new InstructorSession(instructor, terrain, Runnable::run, SimulatedLesson::fail);
    lessonPublisher = LessonPublisher.begin(instructor, openLesson, results, Runnable::run);
    run = session.teach(lessonPublisher, 0, host.nowNanos());
    host.every(FRAME, nowNanos -> session.frame(ViewInput.NONE, FRAME_SECONDS, nowNanos));
  }

  /** Joins, and waits until the terrain and the lesson have come. */
  Laptop join(String name) {
    SimulatedMachine machine = new SimulatedMachine(simulation, name);
    StudentStation student =
        StudentStation.join(
            session.instructor().link(), name, new SimulatedLoop(machine, host), Runnable::run);
    runFor(3);
    TerrainSession own =
        new TerrainSession(Landscape.of(student.terrain().orElseThrow()), machine.nowNanos());
    StudentSession studentSession =
        new StudentSession(student, own, Runnable::run, SimulatedLesson::fail);
    machine.every(
        FRAME, nowNanos -> studentSession.frame(own.pilot()::advance, FRAME_SECONDS, nowNanos));
    runFor(2);
    return new Laptop(machine, own, studentSession);
  }

  /** Sets off for a stop, and waits until everyone has arrived. */
  void goTo(int stop) {
    run.tourPlayer().orElseThrow().goTo(stop, host.nowNanos());
    runFor(20);
  }

  void order(UnaryOperator<LeadRules> change) {
    session.lead().changeRules(change);
    runFor(4);
  }

  void runFor(int seconds) {
    simulation.runFor(Duration.ofSeconds(seconds));
  }

  private static void fail(Exception failure) {
    throw new AssertionError(failure);
  }
}
