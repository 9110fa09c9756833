package org.overlook.core.world.flight;

import org.overlook.terrain.geo.Vector3;

/**
 * A path from one still orbit to another, which eases out and in and rises on the way.
 *
 * @param riseMetres how far its middle is lifted
 */
public record FlyTo(OrbitView from, OrbitView to, double seconds, double riseMetres) {
  private static final int SAMPLES = 40;

  /** Plans a path that rises enough to show the way, and more if the ground would block it. */
  static FlyTo plan(OrbitView from, OrbitView to, Airspace airspace) {
    double travel = from.focus().minus(to.focus()).length();
    double wider = Math.max(from.rangeMetres(), to.rangeMetres());
    double zoom = Math.abs(Math.log(to.rangeMetres() / from.rangeMetres()));
    double seconds = Math.min(5, 1.2 + 0.3 * zoom + 1.1 * Math.log1p(travel / wider));
    FlyTo level = new FlyTo(from, to, seconds, 0);
    double rise = Math.max(0, 0.15 * (travel - wider));
    for (int i = 1; i < SAMPLES; i++) {
      double elapsed = seconds * i / SAMPLES;
      Vector3 eye = level.at(elapsed).pose().position();
      double shortfall = airspace.aboveGround(eye).up() - eye.up();
      rise = Math.max(rise, 1.25 * shortfall / Math.max(0.2, arch(level.progress(elapsed))));
    }
    return new FlyTo(from, to, seconds, rise);
  }

  OrbitView at(double elapsedSeconds) {
    return along(progress(elapsedSeconds));
  }

  /** The orbit after a share of the way. */
  public OrbitView along(double share) {
    Vector3 focus = from.focus().plus(to.focus().minus(from.focus()).times(share));
    return OrbitView.still(
            focus.withUp(focus.up() + riseMetres * arch(share)),
            from.headingDegrees()
                + share * Math.IEEEremainder(to.headingDegrees() - from.headingDegrees(), 360),
            from.pitchDegrees() + share * (to.pitchDegrees() - from.pitchDegrees()),
            from.rangeMetres() + share * (to.rangeMetres() - from.rangeMetres()))
        .under(to.stretch());
  }

  private double progress(double elapsedSeconds) {
    return eased(elapsedSeconds / seconds);
  }

  /** The share of the way that has been gone after a share of the time. */
  public static double eased(double time) {
    double t = Math.max(0, Math.min(1, time));
    return t * t * t * (10 + t * (6 * t - 15));
  }

  /** From 0 at either end of the way to 1 in its middle. */
  public static double arch(double share) {
    return 4 * share * (1 - share);
  }
}
