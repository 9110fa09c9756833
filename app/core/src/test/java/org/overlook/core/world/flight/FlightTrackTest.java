package org.overlook.core.world.flight;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.overlook.terrain.geo.Vector3;

class FlightTrackTest {
  private final FlightTrack track = new FlightTrack();

  @Test
  void aTrackThatIsClearedInFlightStartsAgainFromThere() {
    flyThrough(0, 100, 200);
    assertThat(track.points()).extracting(Vector3::east).containsExactly(0.0, 100.0);

    track.clear();
    assertThat(track.points()).isEmpty();

    flyThrough(300, 400);
    assertThat(track.points()).extracting(Vector3::east).containsExactly(300.0);
  }

  private void flyThrough(double... eastMetres) {
    for (double east : eastMetres) {
      Pose pose = new Pose(new Vector3(east, 0, 1000), 90, 0, 0);
      track.record(new AircraftView(pose, 0, 0, 0, FlightControls.RELEASED, true));
    }
  }
}
