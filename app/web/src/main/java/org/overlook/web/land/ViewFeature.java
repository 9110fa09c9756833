package org.overlook.web.land;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Optional;
import org.overlook.core.session.StudentSession;
import org.overlook.core.session.ViewForecast;
import org.overlook.core.session.ViewInput;
import org.overlook.web.seat.BrowserSeat;
import org.overlook.web.seat.PageFeature;

/** Sends a page the track of its session's view, and takes the page's own orbit when it steers. */
final class ViewFeature implements PageFeature {
  /** How long a new seat waits for the leader's view, rather than flash its own first one. */
  private static final long WAIT_NANOS = 5_000_000_000L;

  /** The page's topic {@code land/view}. */
  record SentView(
      ViewInput.Role role, boolean free, int leader, int turn, long jumps, ViewTrack track) {}

  private final BrowserSeat seat;
  private final PageSteering steering;
  private final TrackSampler sampler;
  private Optional<Long> firstNanos = Optional.empty();

  ViewFeature(BrowserSeat seat) {
    this.seat = seat;
    steering = new PageSteering(seat.terrain());
    sampler = new TrackSampler(seat.terrain().landscape().airspace());
    seat.setInput(steering);
  }

  @Override
  public void received(String type, JsonNode message, long nowNanos) {
    switch (type) {
      case "land/orbit" -> steering.orbit(message);
      case "land/head" -> steering.head(message);
      default -> {}
    }
  }

  @Override
  public void frame(long nowNanos) {
    StudentSession session = seat.session();
    firstNanos = firstNanos.or(() -> Optional.of(nowNanos));
    if (!session.isFree() && session.led().isEmpty() && nowNanos - firstNanos.get() < WAIT_NANOS) {
      return;
    }
    ViewForecast forecast = session.forecast(nowNanos);
    // A page that steers needs only where it came to rest, for after a reload.
    if (!steering.isSteered() || (!forecast.isPlanned() && forecast.view().atRest())) {
      seat.link()
          .state(
              "land/view",
              new SentView(
                  steering.role(),
                  session.isFree(),
                  session.rules().leader(),
                  steering.turn(),
                  forecast.jumpCount(),
                  sampler.track(forecast, nowNanos)));
    }
  }
}
