package org.overlook.app.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.HashSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.overlook.app.classroom.Instructor;
import org.overlook.app.course.Course;
import org.overlook.app.course.Presenter;
import org.overlook.app.course.Resumption;
import org.overlook.app.course.Teaching;
import org.overlook.app.field.ExtrasPack;
import org.overlook.app.flight.Airspace;
import org.overlook.app.flight.Pilot;
import org.overlook.app.flight.TestFlight;
import org.overlook.app.home.Home;
import org.overlook.app.quiz.Quiz;
import org.overlook.app.tour.Guide;
import org.overlook.app.tour.Itinerary;
import org.overlook.network.room.Attendee;

/** Leads a class without a window: at rest, on a test flight, or along a lesson's tour. */
final class HeadlessLead {
  /** Every {@code wander} is the same flight, so that runs can be compared. */
  private static final long FLIGHT_SEED = 1;

  /** With nobody to press Next, a tour stays so long at a stop that waits. */
  private static final double PATIENCE_SECONDS = 3;

  private final Instructor instructor;
  private final PrintWriter err;
  private final Pilot pilot;
  private Optional<TestFlight> flight = Optional.empty();
  private Optional<Guide> guide = Optional.empty();
  private Optional<Quiz> quiz = Optional.empty();
  private Set<Attendee> told = Set.of();

  HeadlessLead(Instructor instructor, PrintWriter err) {
    this.instructor = instructor;
    this.err = err;
    this.pilot = new Pilot(new Airspace(instructor.terrain()));
  }

  void teach(Course course, Itinerary itinerary, boolean play) throws IOException {
    Teaching teaching = Teaching.begin(instructor, course, Home.of(System.getenv()).results());
    instructor.handOut(ExtrasPack.PREFIX, ExtrasPack.pack(course.extras(), course.landscape()));
    teach(teaching, itinerary, 0, play);
  }

  /** Goes on from the stop, or else the view, that the class had reached. */
  void resume(Resumption resumed, boolean play) {
    instructor.lastView().ifPresent(pilot::jumpTo);
    resumed
        .lesson()
        .ifPresent(it -> teach(it.teaching(), it.course().itinerary(), it.stop(), play));
  }

  private void teach(Teaching teaching, Itinerary itinerary, int stop, boolean play) {
    err.println("Answers are kept in " + teaching.results().file());
    quiz = Optional.of(teaching.quiz());
    guide = Optional.of(new Guide(itinerary, pilot, stop, System.nanoTime()));
    guide
        .filter(tour -> play)
        .ifPresent(tour -> tour.playThrough(PATIENCE_SECONDS, System.nanoTime()));
  }

  void fly(TestFlight.Kind kind) {
    guide.ifPresent(tour -> tour.release(System.nanoTime()));
    flight = Optional.of(new TestFlight(kind, pilot, FLIGHT_SEED));
  }

  /** A failure leaves a class that anyone has joined to be resumed, as a crash would. */
  void run(FrameClock clock, Trace trace, double seconds) throws IOException {
    try {
      lead(clock, trace, seconds);
    } catch (IOException | RuntimeException | Error failure) {
      if (instructor.logbook().isResumed() || !instructor.roster().isEmpty()) {
        instructor.suspend();
      }
      throw failure;
    }
  }

  private void lead(FrameClock clock, Trace trace, double seconds) throws IOException {
    Presenter presenter = new Presenter(instructor);
    boolean running = clock.next();
    long startNanos = clock.frameNanos();
    long lastNewsNanos = startNanos;
    while (running && clock.secondsSince(startNanos) < seconds) {
      long frameNanos = clock.frameNanos();
      guide.ifPresent(tour -> tour.steer(frameNanos));
      presenter.show(pilot.view(), pilot.takeJump(), guide, frameNanos);
      trace.write(frameNanos, pilot.view().pose(), instructor.terrain());
      if (clock.secondsSince(lastNewsNanos) >= 1) {
        lastNewsNanos = frameNanos;
        tellNews();
      }
      running = clock.next();
      flight.ifPresent(it -> it.advance(clock.secondsSince(frameNanos)));
    }
  }

  /** Prints what has changed in the roster. */
  private void tellNews() {
    Set<Attendee> roster = new HashSet<>();
    for (Attendee each : instructor.roster()) {
      if (roster.add(each) && !told.contains(each)) {
        err.println(each.name() + " is " + each.presence().name().toLowerCase(Locale.ROOT) + ".");
      }
    }
    instructor.takeNotice().ifPresent(err::println);
    quiz.flatMap(Quiz::takeTrouble).ifPresent(err::println);
    told = roster;
  }
}
