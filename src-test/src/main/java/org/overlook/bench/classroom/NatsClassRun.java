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
    try (InstructorProcessHandle instructorProcessHandle = new InstructorProcessHandle();
        LightStudents few = new LightStudents(instructorProcessHandle.link(), 50)) {
      ClassLoad.admit(instructorProcessHandle, few, 50);
      ClassLoad.settle();
      directFlying = ClassLoad.measure("Direct", instructorProcessHandle, few, length.dividedBy(3));
      instructorProcessHandle.order(InstructorProcess.Order.TALK);
      directTalking =
          ClassLoad.measure("Direct, talking", instructorProcessHandle, few, length.dividedBy(3));
    }
    try (NatsServer server = new NatsServer(folder, "");
        InstructorProcessHandle instructorProcessHandle =
            new InstructorProcessHandle(server.via().toString());
        FullStudents full = new FullStudents(instructorProcessHandle.link(), IN_FULL)) {
      full.awaitFollowing();
      try (LightStudents rest = new LightStudents(instructorProcessHandle.link(), size - IN_FULL)) {
        double joinSeconds = ClassLoad.admit(instructorProcessHandle, rest, size - IN_FULL);
        Hall hall = new Hall(server, instructorProcessHandle, full, rest, length);
        Phase flying = hall.measure("NATS", directFlying);
        instructorProcessHandle.order(InstructorProcess.Order.TALK);
        Phase talking = hall.measure("NATS, talking", directTalking);
        return new NatsClassRun(
            flying.meets(30) && talking.meets(80), joinSeconds, flying, talking);
      }
    }
  }

  private record Hall(
      NatsServer server,
      InstructorProcessHandle podium,
      FullStudents full,
      LightStudents rest,
      Duration length) {
    Phase measure(String title, ClassLoad direct) {
      ClassLoad.settle();
      full.restart();
      long cpuNanos = server.cpuNanos();
      ClassLoad load = ClassLoad.measure(title, podium, rest, length);
      double cores = (double) (server.cpuNanos() - cpuNanos) / length.toNanos();
      FullStudents.Interval interval = full.interval(podium::flight);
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
