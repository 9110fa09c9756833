package org.overlook.bench.classroom;

import java.io.IOException;
import java.time.Duration;

/**
 * Measures a large class that connects directly to its host. The baseline is a class of 50 on the
 * same host, run afterwards so that the host is warm.
 */
record DirectClassRun(
    boolean meetsTargets,
    double joinSeconds,
    double cpuGrowth,
    double trafficGrowth,
    ClassLoad fifty,
    ClassLoad flying,
    ClassLoad talking) {
  static DirectClassRun run(int size, Duration length) throws IOException {
    try (InstructorProcessHandle instructor = new InstructorProcessHandle()) {
      double joinSeconds;
      ClassLoad flying;
      ClassLoad talking;
      try (LightStudents all = new LightStudents(instructor.link(), size)) {
        joinSeconds = ClassLoad.awaitJoined(instructor, all, size);
        ClassLoad.settle();
        flying = ClassLoad.measure("Direct", instructor, all, length);
        instructor.order(InstructorProcess.Order.TALK);
        ClassLoad.settle();
        talking = ClassLoad.measure("Direct, talking", instructor, all, length);
        instructor.order(InstructorProcess.Order.HUSH);
      }
      Ticker.until(() -> instructor.read().seated() == 0, Duration.ofMinutes(1));
      try (LightStudents few = new LightStudents(instructor.link(), 50)) {
        ClassLoad.awaitJoined(instructor, few, 50);
        ClassLoad.settle();
        ClassLoad fifty = ClassLoad.measure("Direct", instructor, few, length);
        double cpu = flying.hostCores() / fifty.hostCores();
        double traffic = flying.kilobitsEach() / fifty.kilobitsEach();
        boolean met =
            flying.holds(30)
                && flying.delayP99Millis() < 50
                && talking.hostPeakHeapMegabytes() < 512
                && cpu <= 12
                && traffic <= 2;
        return new DirectClassRun(met, joinSeconds, cpu, traffic, fifty, flying, talking);
      }
    }
  }
}
