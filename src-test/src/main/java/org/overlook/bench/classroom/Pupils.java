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
import org.overlook.core.classroom.Student;
import org.overlook.core.classroom.leading.LeadClient;
import org.overlook.core.world.flight.Airspace;
import org.overlook.core.world.flight.Pilot;
import org.overlook.core.world.flight.TestFlight;
import org.overlook.core.world.flight.View;
import org.overlook.lab.measure.Figures;
import org.overlook.lab.measure.Miss;
import org.overlook.lab.measure.Track;
import org.overlook.network.chat.ChatClient;
import org.overlook.network.members.Directory;
import org.overlook.network.session.JoinLink;
import org.overlook.network.session.Status;
import org.overlook.network.voice.VoiceClient;

/** Real students with the clients that a window attaches, who all join at the same moment. */
public final class Pupils implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofMinutes(5);

  /** One student, and what they have drawn and heard since the last {@link #restart}. */
  private static final class Pupil {
    private final Student student;
    private final LeadClient lead;
    private final AtomicLong voiceFrames = new AtomicLong();
    private Track drawn = new Track();
    private long bytesBefore;
    private @Nullable Pilot pilot;
    private @Nullable TestFlight flight;

    Pupil(JoinLink link, String name) {
      student = Student.join(link, name);
      lead = LeadClient.at(student);
      Directory.at(student);
      ChatClient.at(student);
      VoiceClient.at(student, (voice, sequence, opus, nowNanos) -> voiceFrames.incrementAndGet());
    }

    void draw(long frameNanos) {
      student.view(frameNanos).ifPresent(view -> drawn.add(frameNanos / 1e6, view.pose()));
      if (flight != null && pilot != null) {
        flight.advance(1.0 / 30);
        lead.fly(Optional.of(pilot.view().pose()));
      }
    }
  }

  /**
   * What the students had over some seconds.
   *
   * @param mostKilobits the TLS bytes of the student who received most, in kbit/s
   * @param leastVoiceFrames a second, for the student who heard least
   * @param leastInSight the classmates that were shown to the student who saw fewest
   * @param following over all frames of all students
   */
  record Spell(
      int students,
      double meanKilobits,
      double mostKilobits,
      double leastVoiceFrames,
      int leastInSight,
      Figures following) {}

  private final List<Pupil> pupils = new ArrayList<>();
  private final Pace frames;
  private long sinceNanos;

  public Pupils(JoinLink link, int count) {
    for (int i = 1; i <= count; i++) {
      pupils.add(new Pupil(link, "Student " + i));
    }
    frames = new Pace(30, this::draw);
  }

  public List<Student> students() {
    return pupils.stream().map(pupil -> pupil.student).toList();
  }

  public void awaitFollowing() throws IOException {
    Pace.until(
        () -> count(Status.Following.class) == pupils.size() || count(Status.Failed.class) > 0,
        PATIENCE);
    if (count(Status.Following.class) < pupils.size()) {
      throw new IOException("Not all joined: " + students().stream().map(Student::status).toList());
    }
  }

  /** What one of them would draw now. */
  public synchronized Optional<View> seenBy(Student student) {
    return student.view(System.nanoTime());
  }

  /** Each flies a {@code wander} of their own. */
  synchronized void takeOff() {
    Airspace airspace = new Airspace(students().get(0).terrain().orElseThrow());
    for (Pupil pupil : pupils) {
      pupil.pilot = new Pilot(airspace);
      pupil.flight = new TestFlight(TestFlight.Kind.WANDER, pupil.pilot, 2 + pupils.indexOf(pupil));
    }
  }

  /** Forgets what has been drawn and counted so far. */
  public synchronized void restart() {
    sinceNanos = System.nanoTime();
    for (Pupil pupil : pupils) {
      pupil.drawn = new Track();
      pupil.voiceFrames.set(0);
      pupil.bytesBefore = pupil.student.traffic().bytesReceived();
    }
  }

  synchronized Spell spell(Supplier<Track> flight) {
    double seconds = (System.nanoTime() - sinceNanos) / 1e9;
    DoubleSummaryStatistics kilobits =
        pupils.stream()
            .mapToDouble(it -> it.student.traffic().bytesReceived() - it.bytesBefore)
            .map(bytes -> bytes * 8 / 1000 / seconds)
            .summaryStatistics();
    long heard = pupils.stream().mapToLong(it -> it.voiceFrames.get()).min().orElseThrow();
    Track led = flight.get();
    return new Spell(
        pupils.size(),
        kilobits.getAverage(),
        kilobits.getMax(),
        heard / seconds,
        pupils.stream().mapToInt(it -> it.lead.crowd().size()).min().orElseThrow(),
        Figures.of(pupils.stream().flatMap(it -> Miss.each(led, it.drawn).stream()).toList()));
  }

  @Override
  public void close() {
    frames.close();
    students().parallelStream().forEach(Student::close);
  }

  private long count(Class<? extends Status> kind) {
    return students().stream().map(Student::status).filter(kind::isInstance).count();
  }

  private synchronized void draw(long frameNanos) {
    pupils.forEach(pupil -> pupil.draw(frameNanos));
  }
}
