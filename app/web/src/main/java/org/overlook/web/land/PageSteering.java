package org.overlook.web.land;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.overlook.core.session.LessonRun;
import org.overlook.core.session.TerrainSession;
import org.overlook.core.session.ViewInput;
import org.overlook.core.world.flight.FlyToView;
import org.overlook.core.world.flight.OrbitRig;
import org.overlook.core.world.flight.OrbitView;
import org.overlook.core.world.flight.Pilot;
import org.overlook.core.world.flight.Pose;
import org.overlook.terrain.geo.Vector3;

/**
 * A page's input to its session. The page moves its own orbit, and the seat's pilot trails it, so
 * that the class sees where the student is. When the host moves the pilot, as to a shared view, a
 * new turn begins: the page gives up its orbit, and what it sent in the old turn is ignored.
 */
final class PageSteering implements ViewInput {
  private static final double LARGEST = 1e8;

  private final TerrainSession session;
  private final Pilot pilot;
  private Role role = Role.PASSENGER;

  /** It starts anywhere, so that a page which outlives its seat sees a new turn. */
  private int turn = ThreadLocalRandom.current().nextInt(1 << 24);

  private Optional<OrbitView> wanted = Optional.empty();
  private Optional<OrbitRig> steered = Optional.empty();
  private double headRight;
  private double headUp;

  PageSteering(TerrainSession session) {
    this.session = session;
    this.pilot = session.pilot();
  }

  Role role() {
    return role;
  }

  int turn() {
    return turn;
  }

  /** Whether the page moves the view itself, and so needs no track of it. */
  boolean isSteered() {
    return steered.isPresent();
  }

  /** Takes the page's {@code land/orbit}. */
  void orbit(JsonNode message) {
    OrbitView orbit =
        OrbitView.still(
            new Vector3(number(message, "east"), number(message, "north"), number(message, "up")),
            number(message, "heading"),
            number(message, "pitch"),
            number(message, "range"));
    if (role == Role.PILOT && number(message, "turn") == turn) {
      wanted = Optional.of(orbit);
    }
  }

  /** Takes the page's {@code land/head}. */
  void head(JsonNode message) {
    headRight = number(message, "right");
    headUp = number(message, "up");
  }

  @Override
  public void setRole(Role given) {
    if (given != role) {
      role = given;
      headRight = 0;
      headUp = 0;
      beginTurn();
    }
  }

  @Override
  public void movePilot(double seconds) {
    if (steered.isPresent()
        && (!steered.equals(pilot.orbit()) || pilot.view() instanceof FlyToView)) {
      beginTurn();
    }
    if (wanted.isPresent() || !isTouring()) {
      pilot.land(); // A page has no aircraft's controls.
    }
    wanted.ifPresent(this::aim);
    wanted = Optional.empty();
    pilot.advance(seconds);
  }

  @Override
  public Pose turnHead(Pose camera, double seconds) {
    if (role != Role.LOOKOUT || (headRight == 0 && headUp == 0)) {
      return camera;
    }
    return new Pose(
        camera.position(),
        Pose.compass(camera.headingDegrees() + headRight),
        Math.max(-90, Math.min(90, camera.pitchDegrees() + headUp)),
        camera.rollDegrees());
  }

  private boolean isTouring() {
    return session
        .lesson()
        .flatMap(LessonRun::tourPlayer)
        .flatMap(player -> player.goal())
        .isPresent();
  }

  private void aim(OrbitView orbit) {
    steered = pilot.orbit();
    OrbitRig rig = steered.orElseThrow();
    rig.turn(
        orbit.headingDegrees() - rig.goal().headingDegrees(),
        orbit.pitchDegrees() - rig.goal().pitchDegrees());
    rig.frame(orbit.focus(), orbit.rangeMetres());
  }

  private void beginTurn() {
    turn++;
    steered = Optional.empty();
    wanted = Optional.empty();
  }

  private static double number(JsonNode message, String name) {
    JsonNode value = message.path(name);
    if (!value.isNumber() || !(Math.abs(value.doubleValue()) < LARGEST)) {
      throw new IllegalArgumentException("The page sent no usable " + name);
    }
    return value.doubleValue();
  }
}
