package org.overlook.web.land;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.overlook.core.session.ViewForecast;
import org.overlook.core.world.flight.AircraftView;
import org.overlook.core.world.flight.Airspace;
import org.overlook.core.world.flight.OrbitView;
import org.overlook.core.world.flight.Pose;
import org.overlook.core.world.flight.View;

/**
 * Samples of a view for about the next second, which a page plays along. It stays at the last.
 *
 * @param startMillis the first sample's time, on the host's {@link System#nanoTime}
 * @param samples little-endian floats in Base64. Each sample has the viewer's pose, the camera's
 *     pose, an orbit's range and exaggeration (zero when flying), and 1 if the aircraft shows.
 * @param destination the sample at which a planned flight ends, for those who want a cut
 */
record ViewTrack(
    double startMillis, double stepMillis, String samples, @Nullable String destination) {
  static final int FLOATS = 15;

  private static final double STEP_SECONDS = 0.1;
  private static final int SAMPLES = 12;

  /** A hand on a mouse is predicted only for long enough to reach the next track. */
  private static final double ORBIT_STEP_SECONDS = 0.05;

  private static final int ORBIT_SAMPLES = 6;

  static ViewTrack of(ViewForecast forecast, Airspace airspace, long nowNanos) {
    boolean planned = forecast.isPlanned();
    boolean byHand = !planned && forecast.view() instanceof OrbitView;
    double from = planned ? Math.max(0, nowNanos - forecast.sinceNanos()) / 1e9 : 0;
    double step = byHand ? ORBIT_STEP_SECONDS : STEP_SECONDS;
    List<View> views = forecast.sample(from, step, byHand ? ORBIT_SAMPLES : SAMPLES, airspace);
    if (views.stream().allMatch(views.get(0)::equals)) {
      // With no time in it, a view at rest gives an equal track, which is not sent again.
      return new ViewTrack(0, 1000 * step, encode(views.subList(0, 1), airspace), null);
    }
    return new ViewTrack(
        forecast.sinceNanos() / 1e6 + 1000 * from,
        1000 * step,
        encode(views, airspace),
        forecast.destination().map(end -> encode(List.of(end), airspace)).orElse(null));
  }

  static String encode(List<View> views, Airspace airspace) {
    ByteBuffer out =
        ByteBuffer.allocate(views.size() * FLOATS * Float.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    for (View view : views) {
      put(out, view.pose());
      put(out, view.camera(airspace));
      out.putFloat(view.orbit().map(orbit -> (float) orbit.rangeMetres()).orElse(0f));
      out.putFloat(view.orbit().map(orbit -> (float) orbit.stretch()).orElse(0f));
      out.putFloat(view instanceof AircraftView aircraft && !aircraft.cockpit() ? 1 : 0);
    }
    return Base64.getEncoder().encodeToString(out.array());
  }

  private static void put(ByteBuffer out, Pose pose) {
    out.putFloat((float) pose.position().east())
        .putFloat((float) pose.position().north())
        .putFloat((float) pose.position().up())
        .putFloat((float) pose.headingDegrees())
        .putFloat((float) pose.pitchDegrees())
        .putFloat((float) pose.rollDegrees());
  }
}
