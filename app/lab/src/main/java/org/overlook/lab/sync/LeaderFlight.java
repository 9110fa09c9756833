package org.overlook.lab.sync;

import org.overlook.core.world.flight.Airspace;
import org.overlook.core.world.flight.Pilot;
import org.overlook.core.world.flight.TestFlight;
import org.overlook.core.world.flight.View;

/** The server's aircraft, on its test flight. */
final class LeaderFlight {
  private final Pilot pilot;
  private final TestFlight flight;
  private long lastNanos;

  LeaderFlight(Airspace airspace, TestFlight.Kind kind, long seed, long nowNanos) {
    pilot = new Pilot(airspace);
    flight = new TestFlight(kind, pilot, seed);
    lastNanos = nowNanos;
  }

  View flyUntil(long nanos) {
    flight.advance((nanos - lastNanos) / 1e9);
    lastNanos = nanos;
    return pilot.view();
  }
}
