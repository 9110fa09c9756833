package org.overlook.bench.classroom;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.overlook.core.classroom.StudentStation;
import org.overlook.core.classroom.leading.LeadClient;
import org.overlook.core.world.flight.Airspace;
import org.overlook.core.world.flight.Pilot;
import org.overlook.core.world.flight.TestFlight;
import org.overlook.core.world.flight.View;
import org.overlook.lab.measure.FollowingStats;
import org.overlook.lab.measure.FrameError;
import org.overlook.lab.measure.RecordedTrack;
import org.overlook.network.chat.ChatClient;
import org.overlook.network.members.MembersClient;
import org.overlook.network.session.JoinLink;
import org.overlook.network.session.JoinStatus;
import org.overlook.network.voice.VoiceClient;

/**
 * Students who each run a real station with the clients that a window attaches. They all join at
 * the same moment.
 */
public final class FullStudents implements AutoCloseable {
  private static final Duration TIMEOUT = Duration.ofMinutes(5);

  /** One student, and what they have drawn and heard since the last {@link #restart}. */
  private static final class Student {
    private final StudentStation station;
    private final LeadClient lead;
    private final AtomicLong voiceFrames = new AtomicLong();
    private RecordedTrack drawn = new RecordedTrack();
    private long bytesBefore;
    private @Nullable Pilot pilot;
    private @Nullable TestFlight flight;

    Student(JoinLink link, String name) {
      station = StudentStation.join(link, name);
      lead = LeadClient.at(station);
      MembersClient.at(station);
      ChatClient.at(station);
      VoiceClient.at(station, (voice, sequence, opus, nowNanos) -> voiceFrames.incrementAndGet());
    }

    void draw(long frameNanos) {
      station.view(frameNanos).ifPresent(view -> drawn.add(frameNanos / 1e6, view.pose()));
      if (flight != null && pilot != null) {
        flight.advance(1.0 / 30);
        lead.fly(Optional.of(pilot.view().pose()));
      }
    }
  }

  /**
   * What the students received and drew over some seconds.
   *
   * @param mostKilobits the TLS bytes of the student who received most, in kbit/s
   * @param leastVoiceFrames voice frames a second, for the student who heard least
   * @param leastInSight the classmates that were shown to the student who saw fewest
   * @param following the following figures, over all frames of all students
   */
  record Interval(
      int students,
      double meanKilobits,
      double mostKilobits,
      double leastVoiceFrames,
      int leastInSight,
      FollowingStats following) {}

  private final List<Student> students = new ArrayList<>();
  private final Ticker frames;
  private long sinceNanos;

  public FullStudents(JoinLink link, int count) {
    this(link, 1, count);
  }

  /** Their names are "Student" and a number, counting from the first. */
  public FullStudents(JoinLink link, int first, int count) {
    for (int i = first; i < first + count; i++) {
      students.add(new Student(link, "Student " + i));
    }
    frames = new Ticker(30, this::draw);
  }

  public List<StudentStation> students() {
    return students.stream().map(student -> student.station).toList();
  }

  public void awaitFollowing() throws IOException {
    Ticker.until(
        () ->
            count(JoinStatus.Following.class) == students.size()
                || count(JoinStatus.Failed.class) > 0,
        TIMEOUT);
    if (count(JoinStatus.Following.class) < students.size()) {
      throw new IOException(
          "Not all joined: " + students().stream().map(StudentStation::status).toList());
    }
  }

  /** The view that a student would draw now. */
  public synchronized Optional<View> seenBy(StudentStation student) {
    return student.view(System.nanoTime());
  }

  /** Starts each student on a {@code wander} test flight of their own. */
  synchronized void startFlights() {
    Airspace airspace = new Airspace(students().get(0).terrain().orElseThrow());
    for (Student student : students) {
      student.pilot = new Pilot(airspace);
      student.flight =
          new TestFlight(TestFlight.Kind.WANDER, student.pilot, 2 + students.indexOf(student));
    }
  }

  /** Forgets what has been drawn and counted so far. */
  public synchronized void restart() {
    sinceNanos = System.nanoTime();
    for (Student student : students) {
      student.drawn = new RecordedTrack();
      student.voiceFrames.set(0);
      student.bytesBefore = student.station.traffic().bytesReceived();
    }
  }

  synchronized Interval interval(Supplier<RecordedTrack> flight) {
    double seconds = (System.nanoTime() - sinceNanos) / 1e9;
    DoubleSummaryStatistics kilobits =
        students.stream()
            .mapToDouble(it -> it.station.traffic().bytesReceived() - it.bytesBefore)
            .map(bytes -> bytes * 8 / 1000 / seconds)
            .summaryStatistics();
    long heard = students.stream().mapToLong(it -> it.voiceFrames.get()).min().orElseThrow();
    RecordedTrack led = flight.get();
    return new Interval(
        students.size(),
        kilobits.getAverage(),
        kilobits.getMax(),
        heard / seconds,
        students.stream().mapToInt(it -> it.lead.positions().size()).min().orElseThrow(),
        FollowingStats.of(
            students.stream().flatMap(it -> FrameError.each(led, it.drawn).stream()).toList()));
  }

  @Override
  public void close() {
    frames.close();
    students().parallelStream().forEach(StudentStation::close);
  }

  private long count(Class<? extends JoinStatus> kind) {
    return students().stream().map(StudentStation::status).filter(kind::isInstance).count();
  }

  private synchronized void draw(long frameNanos) {
    students.forEach(student -> student.draw(frameNanos));
  }
}
