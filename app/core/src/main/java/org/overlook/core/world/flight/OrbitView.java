package org.overlook.core.world.flight;

import org.overlook.terrain.geo.Vector3;

/**
 * An eye that looks at a focus from some range. Pitch is negative: -90 looks straight down.
 *
 * <p>The eye is linear in the focus and the range, so sliding the focus along the line of sight, as
 * happens when it settles on new ground, leaves the picture still however it is blended.
 *
 * @param stretch the vertical exaggeration under which pitch and range are as they look. The focus
 *     and the eye are in true metres.
 */
public record OrbitView(
    Vector3 focus,
    double headingDegrees,
    double pitchDegrees,
    double rangeMetres,
    Rates rates,
    double stretch)
    implements View {

  private static final double FLATTEST_DEGREES = -1;
  private static final double NEAREST_METRES = 10;

  /** The change a second of each of an orbit's parameters. */
  public record Rates(Vector3 focus, double heading, double pitch, double range) {
    public static final Rates STILL = new Rates(Vector3.ZERO, 0, 0, 0);
  }

  public OrbitView(
      Vector3 focus, double headingDegrees, double pitchDegrees, double rangeMetres, Rates rates) {
    this(focus, headingDegrees, pitchDegrees, rangeMetres, rates, 1);
  }

  public static OrbitView still(
      Vector3 focus, double headingDegrees, double pitchDegrees, double rangeMetres) {
    return new OrbitView(
        focus, Pose.compass(headingDegrees), pitchDegrees, rangeMetres, Rates.STILL);
  }

  @Override
  public OrbitView after(double seconds, Airspace airspace) {
    if (atRest()) {
      return this;
    }
    return new OrbitView(
            focus.plus(rates.focus().times(seconds)),
            headingDegrees + rates.heading() * seconds,
            pitchDegrees + rates.pitch() * seconds,
            rangeMetres + rates.range() * seconds,
            rates,
            stretch)
        .within(airspace);
  }

  /** The nearest orbit whose focus is over the terrain and whose eye is above the ground. */
  public OrbitView within(Airspace airspace) {
    OrbitView limited =
        new OrbitView(
            airspace.overTerrain(focus),
            Pose.compass(headingDegrees),
            Math.max(-90, Math.min(FLATTEST_DEGREES, pitchDegrees)),
            Math.max(NEAREST_METRES, Math.min(airspace.farthestRangeMetres(), rangeMetres)),
            rates,
            stretch);
    Vector3 eye = limited.pose().position();
    Vector3 lift = airspace.aboveGround(eye).minus(eye);
    return limited.lookingAt(limited.focus.plus(lift), limited.rangeMetres);
  }

  /** The same direction of view, towards another focus. */
  public OrbitView lookingAt(Vector3 point, double metres) {
    return new OrbitView(point, headingDegrees, pitchDegrees, metres, rates, stretch);
  }

  public OrbitView under(double exaggeration) {
    return new OrbitView(focus, headingDegrees, pitchDegrees, rangeMetres, rates, exaggeration);
  }

  /** The range at which a point is seen. */
  public double rangeTo(Vector3 point) {
    return point.minus(pose().position()).stretched(stretch).length();
  }

  /** From the eye to the focus, for each metre of range. */
  Vector3 sight() {
    return Vector3.towards(headingDegrees, pitchDegrees).stretched(1 / stretch);
  }

  @Override
  public boolean atRest() {
    return rates.focus().length() == 0
        && rates.heading() == 0
        && rates.pitch() == 0
        && rates.range() == 0;
  }

  @Override
  public Pose pose() {
    return new Pose(focus.minus(sight().times(rangeMetres)), headingDegrees, pitchDegrees, 0);
  }

  @Override
  public Pose camera(Airspace airspace) {
    return pose();
  }

  @Override
  public double speedMetresPerSecond() {
    Pose eye = pose();
    double swing = Math.toRadians(rates.heading()) * Math.cos(Math.toRadians(pitchDegrees));
    return rates
        .focus()
        .minus(eye.forward().times(rates.range()))
        .minus(eye.right().times(rangeMetres * swing))
        .minus(eye.top().times(rangeMetres * Math.toRadians(rates.pitch())))
        .length();
  }
}
