package org.overlook.web.land;

import org.jspecify.annotations.Nullable;
import org.overlook.core.session.ViewForecast;
import org.overlook.core.tour.TourState;
import org.overlook.core.world.flight.AircraftView;
import org.overlook.core.world.flight.Airspace;
import org.overlook.core.world.flight.FlyToView;

/** Makes a new track when the view leaves the last one's course, or that one is getting old. */
final class TrackSampler {
  private static final long RENEW_NANOS = 250_000_000;

  private record Sampled(ViewForecast forecast, long atNanos, ViewTrack track) {}

  private final Airspace airspace;
  private @Nullable Sampled last;

  TrackSampler(Airspace airspace) {
    this.airspace = airspace;
  }

  ViewTrack track(ViewForecast forecast, long nowNanos) {
    if (last == null
        || nowNanos - last.atNanos() >= RENEW_NANOS
        || !keepsCourse(last.forecast(), forecast)) {
      last = new Sampled(forecast, nowNanos, ViewTrack.of(forecast, airspace, nowNanos));
    }
    return last.track();
  }

  private static boolean keepsCourse(ViewForecast was, ViewForecast now) {
    if (was.jumpCount() != now.jumpCount() || was.tour().isPresent() != now.tour().isPresent()) {
      return false;
    }
    if (was.tour().isPresent()) {
      TourState before = was.tour().get().state();
      TourState after = now.tour().orElseThrow().state();
      return before.equals(after)
          || (before.playing()
              && after.playing()
              && before.stop() == after.stop()
              && before.from().equals(after.from()));
    }
    if (was.view() instanceof AircraftView before && now.view() instanceof AircraftView after) {
      return before.controls().equals(after.controls())
          && (before.speedMetresPerSecond() == 0) == (after.speedMetresPerSecond() == 0);
    }
    return was.view() instanceof FlyToView glide
        ? glide.leadsTo(now.view())
        : was.view().equals(now.view());
  }
}
