package org.overlook.web.land;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.Base64;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.overlook.core.session.ViewForecast;
import org.overlook.core.world.flight.AircraftView;
import org.overlook.core.world.flight.FlightControls;
import org.overlook.core.world.flight.OrbitView;
import org.overlook.core.world.flight.View;
import org.overlook.terrain.geo.Vector3;

class TrackSamplerTest {
  private static final long MILLI = 1_000_000;
  private static final AircraftView EASTWARDS =
      AircraftView.level(new Vector3(0, 0, 2000), 90, 100);

  private final TrackSampler sampler = new TrackSampler(Cone.LANDSCAPE.airspace());

  @Test
  void aFlightsTrackReachesASecondAheadOfItsState() {
    ViewTrack track = sampler.track(forecast(EASTWARDS, 5000), 5040 * MILLI);
    FloatBuffer floats =
        ByteBuffer.wrap(Base64.getDecoder().decode(track.samples()))
            .order(ByteOrder.LITTLE_ENDIAN)
            .asFloatBuffer();

    assertThat(track.startMillis()).isEqualTo(5000);
    assertThat(track.stepMillis()).isEqualTo(100);
    assertThat(floats.get(10 * ViewTrack.FLOATS)).isCloseTo(100, within(0.01f));
  }

  @Test
  void aSteadyFlightIsSentSeldomAndATurnAtOnce() {
    ViewTrack first = track(EASTWARDS, 0);

    assertThat(track(EASTWARDS, 200)).isEqualTo(first);
    assertThat(track(EASTWARDS, 260).startMillis()).isEqualTo(260);
    assertThat(track(EASTWARDS.holding(new FlightControls(0, 0, 1, 0)), 270).startMillis())
        .isEqualTo(270);
  }

  @Test
  void aViewAtRestIsNeverSentAgain() {
    OrbitView still = OrbitView.still(new Vector3(0, 0, 1000), 0, -30, 500);

    assertThat(track(still, 0)).isEqualTo(track(still, 60_000));
  }

  private ViewTrack track(View view, long millis) {
    return sampler.track(forecast(view, millis), millis * MILLI);
  }

  private static ViewForecast forecast(View view, long millis) {
    return new ViewForecast(view, millis * MILLI, 0, Optional.empty());
  }
}
