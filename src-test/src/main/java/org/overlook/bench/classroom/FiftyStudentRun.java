package org.overlook.bench.classroom;

import java.io.IOException;
import java.time.Duration;

/**
 * Measures a class of 50 whose instructor flies and talks. The baseline is the same class with one
 * student.
 *
 * @param seatedSeconds from the moment that all start to join until all are on the roster
 * @param followingSeconds until all have the terrain, and follow
 * @param hostCpuSeconds what the host spent meanwhile; the rest is the students', who share the
 *     cores
 */
record FiftyStudentRun(
    boolean meetsTargets,
    double seatedSeconds,
    double followingSeconds,
    double hostCpuSeconds,
    FullStudents.Interval alone,
    FullStudents.Interval lead,
    FullStudents.Interval explore) {
  private static final int STUDENTS = 50;
  private static final double MOST_KILOBITS = 100;
  private static final Duration SETTLING = Duration.ofSeconds(3);

  static FiftyStudentRun run(Duration length) throws IOException {
    try (InstructorProcessHandle instructor = new InstructorProcessHandle()) {
      instructor.order(InstructorProcess.Order.TALK);
      FullStudents.Interval alone;
      try (FullStudents one = new FullStudents(instructor.link(), 1)) {
        one.awaitFollowing();
        alone = measure("One student", instructor, one, length);
      }
      long cpuNanos = instructor.read().cpuNanos();
      long startNanos = System.nanoTime();
      try (FullStudents all = new FullStudents(instructor.link(), STUDENTS)) {
        Ticker.until(() -> instructor.read().seated() >= STUDENTS, Duration.ofMinutes(1));
        double seated = (System.nanoTime() - startNanos) / 1e9;
        all.awaitFollowing();
        double following = (System.nanoTime() - startNanos) / 1e9;
        double cpu = (instructor.read().cpuNanos() - cpuNanos) / 1e9;
        System.out.printf("50 at once: seated in %.1f s, following in %.1f s%n", seated, following);
        FullStudents.Interval lead = measure("Lead", instructor, all, length);
        instructor.order(InstructorProcess.Order.EXPLORE);
        all.startFlights();
        FullStudents.Interval explore = measure("Explore", instructor, all, length);
        boolean met = meets(lead) && meets(explore) && explore.leastInSight() > 0;
        return new FiftyStudentRun(met, seated, following, cpu, alone, lead, explore);
      }
    }
  }

  private static boolean meets(FullStudents.Interval interval) {
    return interval.mostKilobits() < MOST_KILOBITS
        && interval.leastVoiceFrames() > 45
        && interval.following().meetTargets();
  }

  private static FullStudents.Interval measure(
      String title,
      InstructorProcessHandle instructor,
      FullStudents fullStudents,
      Duration length) {
    Ticker.sleep(SETTLING);
    fullStudents.restart();
    Ticker.sleep(length);
    FullStudents.Interval interval = fullStudents.interval(instructor::flight);
    System.out.println(title + ": " + interval);
    return interval;
  }
}
