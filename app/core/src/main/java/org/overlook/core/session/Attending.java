package org.overlook.core.session;

import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.overlook.core.classroom.Student;
import org.overlook.core.field.Latest;
import org.overlook.core.tour.Itinerary;
import org.overlook.core.tour.Tour;
import org.overlook.core.world.flight.Airspace;
import org.overlook.core.world.flight.View;
import org.overlook.lesson.format.Packs;
import org.overlook.lesson.model.Pack;
import org.overlook.network.replica.Replica;

/**
 * Receives the leader's view and any lesson, and sends nothing. A {@link StudentSession} has one,
 * and a student with no window needs no more. One thread uses it.
 */
public final class Attending {
  private static final Logger LOG = Logger.getLogger(Attending.class.getName());

  /** The lesson, once it has come. */
  public record Handed(Pack pack, Itinerary itinerary) {}

  private final Student student;
  private final Replica<Tour> tour;
  private final Latest<Optional<byte[]>, Optional<Handed>> reading;
  private Optional<Handed> handed = Optional.empty();

  public Attending(Student student, Executor worker) {
    this.student = student;
    this.tour = student.instructor().subscribe(Tour.OBJECT, Tour.TYPE);
    this.reading = new Latest<>(worker, (zip, progress) -> zip.flatMap(this::read));
  }

  public Student student() {
    return student;
  }

  public Optional<Handed> lesson() {
    return handed;
  }

  /** Where the tour is at a moment. */
  public Optional<Tour> tour(long frameNanos) {
    return handed.flatMap(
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
        Optional.ofNullable(student.handouts(Teaching.PREFIX).get(Teaching.FILE));
    reading
        .ask(zip.filter(it -> student.terrain().isPresent()), frameNanos)
        .filter(Optional::isPresent)
        .ifPresent(read -> handed = read);
    Optional<View> led = student.view(frameNanos);
    return tour(frameNanos)
        .filter(Tour::steering)
        .map(now -> handed.orElseThrow().itinerary().view(now))
        .or(() -> led);
  }

  /** Without the lesson, a student still follows from stop to stop. */
  private Optional<Handed> read(byte[] zip) {
    try {
      Pack pack = Packs.read(zip);
      return student
          .terrain()
          .filter(terrain -> terrain.frame().isPresent() && !pack.lesson().stops().isEmpty())
          .map(terrain -> new Handed(pack, new Itinerary(pack.lesson(), new Airspace(terrain))));
    } catch (IOException unreadable) {
      LOG.log(Level.WARNING, "The instructor's lesson cannot be read", unreadable);
      return Optional.empty();
    }
  }
}
