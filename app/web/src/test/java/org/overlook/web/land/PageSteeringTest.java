package org.overlook.web.land;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import org.junit.jupiter.api.Test;
import org.overlook.core.session.TerrainSession;
import org.overlook.core.session.ViewInput.Role;
import org.overlook.core.world.flight.OrbitView;
import org.overlook.terrain.geo.Vector3;

class PageSteeringTest {
  private final TerrainSession session = new TerrainSession(Cone.LANDSCAPE, 0);
  private final PageSteering steering = new PageSteering(session);

  @Test
  void thePilotGoesWhereAFreePageLooks() {
    steering.setRole(Role.PILOT);
    steering.orbit(orbit());
    steering.movePilot(3);

    assertThat(session.pilot().view())
        .isEqualTo(OrbitView.still(new Vector3(100, 50, 950), 200, -40, 600));
  }

  @Test
  void aPageThatMustFollowMovesNothing() {
    steering.orbit(orbit());
    steering.movePilot(3);

    assertThat(session.pilot().view().pose().headingDegrees()).isEqualTo(30);
  }

  @Test
  void aSharedViewWinsOverWhatThePageSentBeforeItKnew() {
    steering.setRole(Role.PILOT);
    ObjectNode stale = orbit();
    steering.orbit(stale);
    steering.movePilot(3);
    OrbitView shared = OrbitView.still(new Vector3(0, 0, 1000), 10, -60, 300);

    session.pilot().visit(shared);
    for (int frame = 0; frame < 10; frame++) {
      steering.orbit(stale);
      steering.movePilot(1);
    }

    assertThat(session.pilot().view()).isEqualTo(shared);
    assertThat(steering.isSteered()).isFalse();
  }

  @Test
  void aViewThatIsNoViewIsRefused() {
    steering.setRole(Role.PILOT);

    assertThatIllegalArgumentException()
        .isThrownBy(() -> steering.orbit(orbit().put("range", "far")));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> steering.orbit(orbit().put("east", 1e300)));
  }

  private ObjectNode orbit() {
    return JsonNodeFactory.instance
        .objectNode()
        .put("turn", steering.turn())
        .put("east", 100)
        .put("north", 50)
        .put("up", 950)
        .put("heading", -160)
        .put("pitch", -40)
        .put("range", 600);
  }
}
