package org.overlook.core.world.flight;

import org.jspecify.annotations.Nullable;
import org.overlook.terrain.geo.Vector3;

/**
 * Turns gestures into a smooth orbit. A gesture moves a goal, and the view follows it on a
 * critically damped spring, so its velocity has no jumps and a student can predict it.
 */
public final class OrbitRig {
  private static final double STEP_SECONDS = 1.0 / 120;
  private static final double HAND_SECONDS = 0.06;

  private static final double COAST_SECONDS = 0.35;

  /** Held keys, each from -1 to 1: move right and ahead, turn right, look up, and zoom in. */
  public record Keys(double right, double ahead, double turn, double tilt, double zoom) {
    public static final Keys RELEASED = new Keys(0, 0, 0, 0, 0);

    boolean held() {
      return right != 0 || ahead != 0 || turn != 0 || tilt != 0 || zoom != 0;
    }
  }

  private final Airspace airspace;
  private OrbitView present;
  private OrbitView goal;
  private Keys keys = Keys.RELEASED;
  private Vector3 coasting = Vector3.ZERO;
  private @Nullable FlyToView glide;
  private double stretch;

  OrbitRig(Airspace airspace, OrbitView start) {
    this.airspace = airspace;
    this.present = start.within(airspace);
    this.goal = present;
    this.stretch = start.stretch();
  }

  /** Where the view will come to rest. Gestures are measured against this. */
  public OrbitView goal() {
    return goal;
  }

  /** Starts a gesture: ends any glide, and moves the focus to the ground in mid-picture. */
  public void grab() {
    if (gliding()) {
      stop();
    }
    coasting = Vector3.ZERO;
    settleFocus();
  }

  public void pan(Vector3 metres) {
    aim(goal.lookingAt(goal.focus().plus(metres), goal.rangeMetres()));
  }

  /** Ends a pan: if the ground was thrown, it slides on a little. */
  public void letGo() {
    Vector3 velocity = present.rates().focus().withUp(0);
    boolean thrown = velocity.length() > 0.25 * present.rangeMetres();
    coasting =
        thrown
            ? velocity.times(Math.min(1, present.rangeMetres() / velocity.length()))
            : Vector3.ZERO;
  }

  public void turn(double headingDegrees, double pitchDegrees) {
    aim(
        OrbitView.still(
            goal.focus(),
            goal.headingDegrees() + headingDegrees,
            goal.pitchDegrees() + pitchDegrees,
            goal.rangeMetres()));
  }

  /** Scales the distance to a point, which keeps its place in the picture. */
  public void zoom(Vector3 point, double factor) {
    double distance = goal.rangeTo(point);
    double nearest = Math.min(1, 4 * Airspace.CLEARANCE_METRES / distance);
    double farthest = airspace.farthestRangeMetres() / goal.rangeMetres();
    double scale = Math.max(nearest, Math.min(farthest, factor));
    aim(
        goal.lookingAt(
            point.plus(goal.focus().minus(point).times(scale)), goal.rangeMetres() * scale));
    settleFocus();
  }

  /** Looks at another point from the same side, as when a map is dragged or zoomed. */
  public void frame(Vector3 focus, double rangeMetres) {
    coasting = Vector3.ZERO;
    aim(goal.lookingAt(focus, rangeMetres));
  }

  /** Travels to another orbit along a planned path. */
  public void glideTo(OrbitView destination) {
    stop();
    aim(destination);
    glide = FlyToView.along(FlyTo.plan(present, goal, airspace), 0);
  }

  public void hold(Keys held) {
    if (held.held() && !keys.held()) {
      grab();
    }
    keys = held;
  }

  void stretch(double exaggeration) {
    if (exaggeration != stretch) {
      stretch = exaggeration;
      present = present.under(stretch).within(airspace);
      if (gliding()) {
        glideTo(goal);
      } else {
        aim(goal);
      }
    }
  }

  View view() {
    return glide != null ? glide : present;
  }

  /** The orbit of this moment, also in a glide. */
  OrbitView present() {
    return present;
  }

  boolean gliding() {
    return glide != null;
  }

  void stop() {
    coasting = Vector3.ZERO;
    aim(present);
    present = goal;
  }

  void advance(double seconds) {
    if (glide != null) {
      glide = glide.after(seconds, airspace) instanceof FlyToView next ? next : null;
      present = glide != null ? glide.now() : goal;
      return;
    }
    int steps = (int) Math.ceil(seconds / STEP_SECONDS);
    for (int i = 0; i < steps; i++) {
      pushGoal(seconds / steps);
      followGoal(seconds / steps);
    }
  }

  private void aim(OrbitView wanted) {
    glide = null;
    goal =
        OrbitView.still(
                wanted.focus(),
                wanted.headingDegrees(),
                wanted.pitchDegrees(),
                wanted.rangeMetres())
            .under(stretch)
            .within(airspace);
  }

  private void settleFocus() {
    airspace
        .hit(goal.pose().position(), goal.sight().unit())
        .ifPresent(ground -> aim(goal.lookingAt(ground, goal.rangeTo(ground))));
  }

  private void pushGoal(double seconds) {
    if (coasting.length() > 0.005 * goal.rangeMetres()) {
      pan(coasting.times(seconds));
      coasting = coasting.times(Math.exp(-seconds / COAST_SECONDS));
    }
    if (keys.held()) {
      Vector3 right = Vector3.towards(goal.headingDegrees() + 90, 0).times(keys.right());
      Vector3 ahead = Vector3.towards(goal.headingDegrees(), 0).times(keys.ahead());
      pan(right.plus(ahead).times(0.45 * goal.rangeMetres() * seconds));
      turn(50 * keys.turn() * seconds, 35 * keys.tilt() * seconds);
      aim(goal.lookingAt(goal.focus(), goal.rangeMetres() * Math.exp(-keys.zoom() * seconds)));
    }
  }

  private void followGoal(double seconds) {
    OrbitView.Rates rates = present.rates();
    Vector3 offset = present.focus().minus(goal.focus());
    double turn = Math.IEEEremainder(present.headingDegrees() - goal.headingDegrees(), 360);
    double tilt = present.pitchDegrees() - goal.pitchDegrees();
    double reach = present.rangeMetres() - goal.rangeMetres();
    double apart = (offset.length() + Math.abs(reach)) / goal.rangeMetres();
    double moving = present.speedMetresPerSecond() * HAND_SECONDS / goal.rangeMetres();
    if (apart + moving + Math.toRadians(Math.abs(turn) + Math.abs(tilt)) < 1e-4) {
      present = goal;
      return;
    }
    // The spring's exact solution: gap and rate after the step are each a mix of the two before.
    double t = seconds / HAND_SECONDS;
    double decay = Math.exp(-t);
    double gapOfGap = (1 + t) * decay;
    double gapOfRate = seconds * decay;
    double rateOfGap = -t / HAND_SECONDS * decay;
    double rateOfRate = (1 - t) * decay;
    present =
        new OrbitView(
                goal.focus().plus(offset.times(gapOfGap)).plus(rates.focus().times(gapOfRate)),
                goal.headingDegrees() + turn * gapOfGap + rates.heading() * gapOfRate,
                goal.pitchDegrees() + tilt * gapOfGap + rates.pitch() * gapOfRate,
                goal.rangeMetres() + reach * gapOfGap + rates.range() * gapOfRate,
                new OrbitView.Rates(
                    offset.times(rateOfGap).plus(rates.focus().times(rateOfRate)),
                    turn * rateOfGap + rates.heading() * rateOfRate,
                    tilt * rateOfGap + rates.pitch() * rateOfRate,
                    reach * rateOfGap + rates.range() * rateOfRate),
                stretch)
            .within(airspace);
  }
}
