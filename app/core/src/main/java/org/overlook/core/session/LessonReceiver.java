package org.overlook.core.session;

import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.overlook.core.classroom.StudentStation;
import org.overlook.core.field.LatestTask;
import org.overlook.core.tour.Itinerary;
import org.overlook.core.tour.TourState;
import org.overlook.core.world.flight.Airspace;
import org.overlook.core.world.flight.View;
import org.overlook.lesson.format.PackFiles;
import org.overlook.lesson.model.LessonPack;
import org.overlook.network.replica.Replica;

/**
 * Receives the leader's view and any lesson, and sends nothing. A {@link StudentSession} has one,
 * and a student with no window needs no more. One thread uses it.
 */
public final class LessonReceiver {
  private static final Logger LOG = Logger.getLogger(LessonReceiver.class.getName());

  /** A lesson that has arrived, and its flights over the terrain. */
  public record ReceivedLesson(LessonPack pack, Itinerary itinerary) {}

  private final StudentStation student;
  private final Replica<TourState> tour;
  private final LatestTask<Optional<byte[]>, Optional<ReceivedLesson>> reading;
  private Optional<ReceivedLesson> receivedLesson = Optional.empty();

  public LessonReceiver(StudentStation student, Executor worker) {
    this(student, worker, new HandoutMemo());
  }

  LessonReceiver(StudentStation student, Executor worker, HandoutMemo memo) {
    this.student = student;
    this.tour = student.instructor().subscribe(TourState.OBJECT, TourState.TYPE);
    this.reading =
        new LatestTask<>(
            worker, (zip, progress) -> zip.flatMap(it -> memo.lesson(it, () -> read(it))));
  }

  public StudentStation student() {
    return student;
  }

  public Optional<ReceivedLesson> lesson() {
    return receivedLesson;
  }

  /** Where the tour is at a moment. */
  public Optional<TourState> tour(long frameNanos) {
    return receivedLesson.flatMap(
        lesson ->
            tour.newest()
                .map(
                    newest ->
                        lesson
                            .itinerary()
                            .after(newest.state(), (frameNanos - newest.timeNanos()) / 1e9)));
  }

  /**
   * What to draw: the tour's view while it steers, and else the instructor's. Call it for each
   * frame.
   */
  public Optional<View> view(long frameNanos) {
    Optional<byte[]> zip =
        Optional.ofNullable(student.handouts(LessonPublisher.PREFIX).get(LessonPublisher.FILE));
    reading
        .ask(zip.filter(it -> student.terrain().isPresent()), frameNanos)
        .filter(Optional::isPresent)
        .ifPresent(read -> receivedLesson = read);
    Optional<View> led = student.view(frameNanos);
    return tour(frameNanos)
        .filter(TourState::steering)
        .map(now -> receivedLesson.orElseThrow().itinerary().view(now))
        .or(() -> led);
  }

  /** Where the last {@link #view} is going. */
  Optional<ViewForecast> forecast(long frameNanos) {
    return tour(frameNanos)
        .filter(TourState::steering)
        .map(now -> ViewForecast.ofTour(receivedLesson.orElseThrow().itinerary(), now, frameNanos))
        .or(
            () ->
                student
                    .lastViewState()
                    .map(
                        it ->
                            new ViewForecast(
                                it.state(), it.timeNanos(), it.jumpCount(), Optional.empty())));
  }

  /**
   * Reads the lesson. If that fails, the student still follows the instructor's view from stop to
   * stop.
   */
  private Optional<ReceivedLesson> read(byte[] zip) {
    try {
      LessonPack pack = PackFiles.read(zip);
      return student
          .terrain()
          .filter(terrain -> terrain.frame().isPresent() && !pack.lesson().stops().isEmpty())
          .map(
              terrain ->
                  new ReceivedLesson(pack, new Itinerary(pack.lesson(), new Airspace(terrain))));
    } catch (IOException unreadable) {
      LOG.log(Level.WARNING, "The instructor's lesson cannot be read", unreadable);
      return Optional.empty();
    }
  }
}
