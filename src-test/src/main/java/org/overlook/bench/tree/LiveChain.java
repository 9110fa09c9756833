package org.overlook.bench.tree;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.overlook.bench.following.HeadlessProcess;
import org.overlook.core.world.flight.Pose;
import org.overlook.core.world.flight.TestFlight;
import org.overlook.lab.measure.FollowingStats;
import org.overlook.lab.measure.RecordedTrack;
import org.overlook.lab.measure.RecordedTrack.Fix;
import org.overlook.network.session.JoinLink;

/** A real host with a fan-out of 1, and a chain of real students, on loopback. */
public final class LiveChain implements AutoCloseable {
  private static final Duration TIMEOUT = Duration.ofSeconds(90);
  private static final double FRAME_METRES = TestFlight.METRES_PER_SECOND / 30;

  private final Path folder;
  private final HeadlessProcess host;
  private final List<HeadlessProcess> students = new ArrayList<>();

  public LiveChain(Path folder) throws IOException {
    this.folder = folder;
    this.host = HeadlessProcess.host(folder, "--fly", "wander", "--fan-out", "1", "--port", "0");
  }

  /** Adds students one by one, and returns them once each is the child of the one before. */
  public List<HeadlessProcess> grow(int count) throws IOException {
    JoinLink link = JoinLink.parse(host.readLine(), "");
    for (int depth = 1; depth <= count; depth++) {
      HeadlessProcess student = HeadlessProcess.student(folder, link, "S" + depth, "--json");
      students.add(student);
      await(student, depth == 1 ? "Following the instructor." : "at depth " + depth + ".");
    }
    return students;
  }

  public HeadlessProcess host() {
    return host;
  }

  /** Waits until a process's standard error ends with the words. */
  public static void await(HeadlessProcess station, String words) throws IOException {
    long endNanos = System.nanoTime() + TIMEOUT.toNanos();
    while (!station.errors().strip().endsWith(words)) {
      if (System.nanoTime() - endNanos > 0) {
        throw new IOException("A station never said \"" + words + "\", but: " + station.errors());
      }
      LockSupport.parkNanos(20_000_000);
    }
  }

  /** The figures of a student's frames since an epoch time. */
  FollowingStats followingStats(HeadlessProcess student, long sinceMillis) throws IOException {
    RecordedTrack since = new RecordedTrack();
    for (Fix fix : student.track().fixes()) {
      if (fix.millis() >= sinceMillis) {
        since.add(fix.millis(), new Pose(fix.position(), fix.headingDegrees(), 0, 0));
      }
    }
    return FollowingStats.of(host.track(), since);
  }

  /**
   * How long after an epoch time a student was last more than one frame's travel from the
   * instructor.
   */
  long divergedUntilMillis(HeadlessProcess student, long sinceMillis) throws IOException {
    RecordedTrack led = host.track();
    return student.track().fixes().stream()
        .filter(fix -> fix.millis() >= sinceMillis && led.covers(fix.millis()))
        .filter(
            fix -> fix.position().minus(led.at(fix.millis()).position()).length() > FRAME_METRES)
        .mapToLong(fix -> Math.round(fix.millis()) - sinceMillis)
        .max()
        .orElse(0);
  }

  @Override
  public void close() {
    students.forEach(HeadlessProcess::close);
    host.close();
  }
}
