package org.overlook.core.tour;

import java.util.List;
import java.util.Optional;
import org.overlook.core.world.ObjectPublisher;
import org.overlook.core.world.flight.Pilot;
import org.overlook.core.world.flight.View;

/**
 * Runs a tour for the person who commands it, and lets go of the view when they take the controls.
 */
public final class TourPlayer {
  private final Itinerary itinerary;
  private final Pilot pilot;
  private TourState commanded;
  private long commandedNanos;
  private Optional<View> put = Optional.empty();
  private Optional<View> goal = Optional.empty();

  public TourPlayer(Itinerary itinerary, Pilot pilot, int firstStop, long nowNanos) {
    this.itinerary = itinerary;
    this.pilot = pilot;
    this.commanded = itinerary.at(firstStop);
    command(commanded, nowNanos);
  }

  public Itinerary itinerary() {
    return itinerary;
  }

  public TourState now(long nowNanos) {
    return itinerary.after(commanded, (nowNanos - commandedNanos) / 1e9);
  }

  /**
   * Flies to a stop: by its own leg from the stop before, and else straight from where the view is.
   */
  public void goTo(int stop, long nowNanos) {
    TourState now = now(nowNanos);
    boolean onward = now.steering() && stop == now.stop() + 1 && itinerary.hasArrived(now);
    int wanted = Math.max(0, Math.min(itinerary.stops().size() - 1, stop));
    command(
        new TourState(
            wanted,
            0,
            onward && wanted == stop ? List.of() : List.of(pilot.view().camera(pilot.airspace())),
            true,
            true,
            0),
        nowNanos);
  }

  /**
   * Goes on: with a flight that was paused, back to the stop if the view has left it, or to the
   * next.
   */
  public void play(long nowNanos) {
    TourState now = now(nowNanos);
    if (itinerary.hasArrived(now)) {
      goTo(now.stop() + 1, nowNanos);
    } else if (now.steering()) {
      command(now.running(true), nowNanos);
    } else {
      goTo(now.stop(), nowNanos);
    }
  }

  /** Plays to the end, staying so long at each stop that would wait. */
  public void playThrough(double patienceSeconds, long nowNanos) {
    TourState now = now(nowNanos);
    command(
        new TourState(now.stop(), now.seconds(), now.from(), true, true, patienceSeconds),
        nowNanos);
  }

  public void pause(long nowNanos) {
    command(now(nowNanos).running(false), nowNanos);
  }

  /** Cuts to a {@linkplain Itinerary#position position}, and pauses there. */
  public void scrub(double position, long nowNanos) {
    command(itinerary.at(position), nowNanos);
  }

  /** Leaves the view to the person, at the same stop. */
  public void release(long nowNanos) {
    if (commanded.steering()) {
      command(now(nowNanos).released(), nowNanos);
    }
  }

  /**
   * Call it for each frame, after the pilot has heard the controls. Says whether the tour steers.
   */
  public boolean steer(long nowNanos) {
    if (put.filter(view -> !view.equals(pilot.view())).isPresent()) {
      release(nowNanos);
    }
    if (commanded.steering()) {
      TourState now = now(nowNanos);
      pilot.stretch(itinerary.stops().get(now.stop()).look().exaggeration());
      pilot.jumpTo(itinerary.view(now));
      pilot.takeJump();
      put = Optional.of(pilot.view());
    }
    return commanded.steering();
  }

  /** Offers the last command to a class. Until the next, this sends nothing. */
  public void share(ObjectPublisher objectPublisher) {
    objectPublisher.publish(TourState.OBJECT, TourState.TYPE, commanded, commandedNanos);
  }

  /**
   * While the tour steers, the stop that the last command made for: the view of a student who has
   * no lesson yet.
   */
  public Optional<View> goal() {
    return goal;
  }

  private void command(TourState tour, long nowNanos) {
    commanded = tour;
    commandedNanos = nowNanos;
    goal = tour.steering() ? Optional.of(itinerary.viewAt(tour.stop())) : Optional.empty();
    put = Optional.empty();
  }
}
