package org.overlook.bench.classroom;

import java.io.IOException;
import java.time.Duration;

/**
 * The load that a large class puts on its host, measured over some seconds.
 *
 * @param hostCores the CPU time of the instructor's process, divided by the elapsed time
 * @param studentCores the same for the one process that holds all students
 * @param hostKilobits all that the host sent, in kbit/s
 * @param leastUpdates updates a second, for the student who received fewest
 */
record ClassLoad(
    int students,
    int following,
    double hostCores,
    double studentCores,
    double hostPeakHeapMegabytes,
    double hostKilobits,
    double leastUpdates,
    double delayP99Millis,
    int reconnects) {
  /**
   * Long enough for the JIT compiler to finish after the class's size changes or the voice starts.
   */
  private static final Duration SETTLING = Duration.ofSeconds(10);

  /** Waits until all the students are following, and returns the seconds that they took. */
  static double awaitJoined(
      InstructorProcessHandle instructor, LightStudents lightStudents, int size)
      throws IOException {
    long startNanos = System.nanoTime();
    if (!Ticker.until(() -> lightStudents.following() == size, Duration.ofMinutes(5))) {
      throw new IOException(
          "Only "
              + lightStudents.following()
              + " of "
              + size
              + " joined, and "
              + instructor.read().seated()
              + " are seated.");
    }
    double seconds = (System.nanoTime() - startNanos) / 1e9;
    System.out.printf(
        "%d joined in %.1f s, with %d second tries%n",
        size, seconds, lightStudents.tally().secondTries());
    return seconds;
  }

  static void settle() {
    Ticker.sleep(SETTLING);
  }

  static ClassLoad measure(
      String title,
      InstructorProcessHandle instructor,
      LightStudents lightStudents,
      Duration length) {
    int reconnects = lightStudents.tally().reconnects();
    InstructorProcess.Meter before = instructor.read();
    long ownCpuNanos = ownCpuNanos();
    Ticker.sleep(length);
    InstructorProcess.Meter after = instructor.read();
    LightStudents.Tally tally = lightStudents.tally();
    double nanos = after.timeNanos() - before.timeNanos();
    ClassLoad load =
        new ClassLoad(
            after.seated(),
            after.following(),
            (after.cpuNanos() - before.cpuNanos()) / nanos,
            (ownCpuNanos() - ownCpuNanos) / nanos,
            after.peakHeapBytes() / 1e6,
            (after.bytesSent() - before.bytesSent()) * 8e6 / nanos,
            tally.leastUpdates() * 1e9 / nanos,
            tally.delayP99Millis(),
            tally.reconnects() - reconnects);
    System.out.println(title + ": " + load);
    return load;
  }

  double kilobitsEach() {
    return hostKilobits / students;
  }

  boolean holds(double updates) {
    return following == students && leastUpdates > 0.95 * updates && reconnects == 0;
  }

  private static long ownCpuNanos() {
    return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toNanos();
  }
}
