package org.overlook.core.world;

import org.jspecify.annotations.Nullable;
import org.overlook.core.world.flight.AircraftView;
import org.overlook.core.world.flight.Airspace;
import org.overlook.core.world.flight.FlyToView;
import org.overlook.core.world.flight.View;
import org.overlook.network.replica.Replica.Snapshot;

/**
 * Draws a leader's view from its newest state. It predicts the view to the time of each frame, and
 * blends away the error that each new state reveals.
 */
public final class ViewPredictor {
  private static final double FLYING_HORIZON_SECONDS = 0.5;

  /**
   * An orbit is predicted less far ahead, since a hand on a mouse is less predictable than an
   * aircraft.
   */
  private static final double ORBIT_HORIZON_SECONDS = 0.15;

  /**
   * After a gap this long between states, the view cuts to the present instead of rushing to it.
   */
  private static final long LOST_NANOS = 1_500_000_000;

  private final Airspace airspace;
  private @Nullable Snapshot<View> held;
  private @Nullable PredictionError predictionError;
  private long lastFrameNanos;
  private boolean deferred;

  public ViewPredictor(Airspace airspace) {
    this.airspace = airspace;
  }

  /** The view to draw for a frame, given the newest state there is. */
  public View draw(Snapshot<View> newest, long frameNanos) {
    // A state that is newer than the frame cannot be run backwards, so it waits for the next frame.
    deferred = !deferred && newest.timeNanos() - frameNanos > 0;
    if (held == null) {
      held = newest;
    } else if (!deferred && !newest.equals(held)) {
      predictionError =
          leadsTo(held, newest, frameNanos)
              ? new PredictionError(
                  corrected(held, frameNanos), predicted(newest, frameNanos), lastFrameNanos)
              : null;
      held = newest;
    }
    lastFrameNanos = frameNanos;
    return corrected(held, frameNanos);
  }

  private static boolean leadsTo(Snapshot<View> earlier, Snapshot<View> later, long frameNanos) {
    Snapshot<View> oldestMoving =
        earlier.state().atRest() || earlier.state() instanceof FlyToView ? later : earlier;
    return earlier.stretch() == later.stretch()
        && frameNanos - oldestMoving.timeNanos() < LOST_NANOS;
  }

  private View corrected(Snapshot<View> snapshot, long frameNanos) {
    View view = predicted(snapshot, frameNanos);
    return predictionError == null ? view : predictionError.applyTo(view, frameNanos, airspace);
  }

  private View predicted(Snapshot<View> snapshot, long frameNanos) {
    View state = snapshot.state();
    double horizon = state instanceof AircraftView ? FLYING_HORIZON_SECONDS : ORBIT_HORIZON_SECONDS;
    double age = Math.max(0, frameNanos - snapshot.timeNanos()) / 1e9;
    // A fly-to needs no horizon. It is drawn as its orbit, so that corrections apply to it too.
    View present = state.after(state instanceof FlyToView ? age : Math.min(age, horizon), airspace);
    return present instanceof FlyToView flyToView ? flyToView.asOrbit() : present;
  }
}
