package org.overlook.core.tour;

import java.util.List;
import org.overlook.core.world.RecordType;
import org.overlook.core.world.flight.Pose;
import org.overlook.network.replica.ObjectType;

/**
 * Where a tour was at one moment, from which an {@link Itinerary} gives every later one. The
 * components' names are sent, so they never change.
 *
 * @param stop the one that it is at, or on the way to, from 0
 * @param seconds since it set off for that stop
 * @param from the camera that it set off from; none if that was the stop before
 * @param steering whether the view is the tour's, rather than the person's own
 * @param patienceSeconds how long to stay at a stop that waits; zero for ever
 */
public record TourState(
    int stop,
    double seconds,
    List<Pose> from,
    boolean playing,
    boolean steering,
    double patienceSeconds) {
  public static final String OBJECT = "instructor/tour";
  public static final ObjectType<TourState> TYPE =
      new RecordType<>("tour", TourState.class, tour -> !tour.playing());

  /** Larger than any real value. A test of "less than this" also rejects NaN. */
  private static final double LARGEST = 1e9;

  public TourState {
    from = List.copyOf(from);
    boolean somewhere =
        from.stream()
            .allMatch(
                it ->
                    it.position().length()
                            + Math.abs(it.headingDegrees())
                            + Math.abs(it.pitchDegrees())
                        < LARGEST);
    if (stop < 0
        || !somewhere
        || !(seconds >= 0 && patienceSeconds >= 0 && seconds + patienceSeconds < LARGEST)) {
      throw new IllegalArgumentException(
          "No such moment of a tour: stop " + stop + " after " + seconds + " s");
    }
  }

  TourState running(boolean on) {
    return new TourState(stop, seconds, from, on, steering, patienceSeconds);
  }

  TourState released() {
    return new TourState(stop, seconds, from, false, false, patienceSeconds);
  }
}
