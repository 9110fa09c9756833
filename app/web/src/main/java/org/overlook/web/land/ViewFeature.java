package org.overlook.web.land;

import com.fasterxml.jackson.databind.JsonNode;
import org.overlook.core.session.StudentSession;
import org.overlook.core.session.ViewForecast;
import org.overlook.core.session.ViewInput;
import org.overlook.web.seat.BrowserSeat;
import org.overlook.web.seat.PageFeature;

/** Sends a page the track of its session's view, and takes the page's own orbit when it steers. */
final class ViewFeature implements PageFeature {
  /** The page's topic {@code land/view}. */
  record SentView(
      ViewInput.Role role, boolean free, int leader, int turn, long jumps, ViewTrack track) {}

  private final BrowserSeat seat;
  private final PageSteering steering;
  private final TrackSampler sampler;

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
