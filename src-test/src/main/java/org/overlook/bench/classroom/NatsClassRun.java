package org.overlook.bench.classroom;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;

/**
 * Measures a large class through one NATS server, with the instructor flying, and then talking too.
 * The baseline is what a direct host sends for each of 50 students, times the size of the class.
 */
record NatsClassRun(boolean meetsTargets, double joinSeconds, Phase flying, Phase talking) {
  private static final int IN_FULL = 20;

  /**
   * One measurement.
   *
   * @param shareOfDirect the host's outgoing bytes, over those of a direct class of the same size
   * @param inFull the students who each have their own connection, verify packets and predict the
   *     view
   */
  record Phase(
      double shareOfDirect,
      double directKilobitsEach,
      double serverCores,
      ClassLoad load,
      FullStudents.Interval inFull) {
    boolean meets(double updates) {
      return shareOfDirect < 0.1 && load.holds(updates) && inFull.following().meetTargets();
    }
  }

  static NatsClassRun run(int size, Duration length, Path folder) throws IOException {
    ClassLoad directFlying;
    ClassLoad directTalking;
    try (InstructorProcessHandle instructor = new InstructorProcessHandle();
        LightStudents few = new LightStudents(instructor.link(), 50)) {
      ClassLoad.awaitJoined(instructor, few, 50);
      ClassLoad.settle();
      directFlying = ClassLoad.measure("Direct", instructor, few, length.dividedBy(3));
      instructor.order(InstructorProcess.Order.TALK);
      directTalking = ClassLoad.measure("Direct, talking", instructor, few, length.dividedBy(3));
    }
    try (NatsServer server = new NatsServer(folder, "");
        InstructorProcessHandle instructor = new InstructorProcessHandle(server.via().toString());
        FullStudents full = new FullStudents(instructor.link(), IN_FULL)) {
      full.awaitFollowing();
      try (LightStudents rest = new LightStudents(instructor.link(), size - IN_FULL)) {
        double joinSeconds = ClassLoad.awaitJoined(instructor, rest, size - IN_FULL);
        Setup setup = new Setup(server, instructor, full, rest, length);
        Phase flying = setup.measure("NATS", directFlying);
        instructor.order(InstructorProcess.Order.TALK);
        Phase talking = setup.measure("NATS, talking", directTalking);
        return new NatsClassRun(
            flying.meets(30) && talking.meets(80), joinSeconds, flying, talking);
      }
    }
  }

  private record Setup(
      NatsServer server,
      InstructorProcessHandle instructor,
      FullStudents full,
      LightStudents rest,
      Duration length) {
    Phase measure(String title, ClassLoad direct) {
      ClassLoad.settle();
      full.restart();
      long cpuNanos = server.cpuNanos();
      ClassLoad load = ClassLoad.measure(title, instructor, rest, length);
      double cores = (double) (server.cpuNanos() - cpuNanos) / length.toNanos();
      FullStudents.Interval interval = full.interval(instructor::flight);
      System.out.println("  in full: " + interval);
      return new Phase(
          load.kilobitsEach() / direct.kilobitsEach(),
          direct.kilobitsEach(),
          cores,
          load,
          interval);
    }
  }
}
