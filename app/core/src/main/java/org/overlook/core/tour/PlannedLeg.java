package org.overlook.core.tour;

import org.overlook.core.world.flight.Airspace;
import org.overlook.core.world.flight.FlyTo;
import org.overlook.core.world.flight.OrbitView;
import org.overlook.core.world.flight.View;
import org.overlook.terrain.geo.Vector3;

/**
 * A flight that eases out and in, and draws back and looks down on the way so that both ends show.
 */
record PlannedLeg(
    Airspace airspace, OrbitView from, OrbitView to, double seconds, double riseMetres)
    implements Leg {
  /** A line fits in a square picture when it is seen from this many times its length away. */
  private static final double RANGES_A_TRAVEL = 1.7;

  private static final double MIDDLE_PITCH_DEGREES = -35;
  private static final int SAMPLES = 60;

  static PlannedLeg between(OrbitView from, OrbitView to, Airspace airspace) {
    double turn = Math.abs(Math.IEEEremainder(to.headingDegrees() - from.headingDegrees(), 360));
    double moved =
        from.pose().position().minus(to.pose().position()).length()
            / Math.min(from.rangeMetres(), to.rangeMetres());
    double effort = moved + (turn + Math.abs(to.pitchDegrees() - from.pitchDegrees())) / 45;
    double seconds = effort < 1e-3 ? 0 : Math.min(9, 1.5 + 2.4 * Math.log1p(effort));
    PlannedLeg level = new PlannedLeg(airspace, from, to, seconds, 0);
    double rise = 0;
    for (int i = 1; i < SAMPLES; i++) {
      double share = (double) i / SAMPLES;
      Vector3 eye = level.along(share).pose().position();
      rise =
          Math.max(
              rise,
              1.25
                  * (airspace.aboveGround(eye).up() - eye.up())
                  / Math.max(0.2, FlyTo.arch(share)));
    }
    return new PlannedLeg(airspace, from, to, seconds, rise);
  }

  @Override
  public View at(double elapsedSeconds) {
    return Viewpoints.held(
        elapsedSeconds >= seconds ? to : along(FlyTo.eased(elapsedSeconds / seconds)), airspace);
  }

  private OrbitView along(double share) {
    OrbitView straight = new FlyTo(from, to, 1, riseMetres).along(share);
    double needed =
        RANGES_A_TRAVEL * to.focus().minus(from.focus()).stretched(to.stretch()).length();
    double back = Math.max(0, needed - (from.rangeMetres() + to.rangeMetres()) / 2);
    double dip =
        back == 0
            ? 0
            : back
                / needed
                * Math.min(0, MIDDLE_PITCH_DEGREES - (from.pitchDegrees() + to.pitchDegrees()) / 2);
    double arch = FlyTo.arch(share);
    return OrbitView.still(
            straight.focus(),
            straight.headingDegrees(),
            Math.max(-90, straight.pitchDegrees() + dip * arch),
            straight.rangeMetres() + back * arch)
        .under(to.stretch());
  }
}
