package org.overlook.core.world;

import org.overlook.core.world.flight.AircraftView;
import org.overlook.core.world.flight.Airspace;
import org.overlook.core.world.flight.OrbitView;
import org.overlook.core.world.flight.Pose;
import org.overlook.core.world.flight.View;
import org.overlook.terrain.geo.Vector3;

/**
 * How wrong a prediction turned out: what was being drawn, and what should have been, at one
 * instant. The difference is added to later views, and fades.
 */
record PredictionError(View drawn, View right, long sinceNanos) {
  /** An aircraft's position fades slowly enough not to show as a change of speed. */
  private static final double TRAVEL_FADE_SECONDS = 0.12;

  private static final double TURN_FADE_SECONDS = 0.05;

  /** One rate for all of an orbit's parameters, since focus and range must move together. */
  private static final double ORBIT_FADE_SECONDS = 0.08;

  private static final double GONE_SECONDS = 1.5;

  View applyTo(View view, long nowNanos, Airspace airspace) {
    double seconds = Math.max(0, nowNanos - sinceNanos) / 1e9;
    if (seconds > GONE_SECONDS || drawn.equals(right)) {
      return view;
    } else if (view instanceof AircraftView aircraftView
        && drawn instanceof AircraftView was
        && right instanceof AircraftView is) {
      return shift(aircraftView, was, is, seconds, airspace);
    } else if (view instanceof OrbitView orbit
        && drawn instanceof OrbitView was
        && right instanceof OrbitView is) {
      return shift(orbit, was, is, Math.exp(-seconds / ORBIT_FADE_SECONDS)).within(airspace);
    }
    return view;
  }

  private static AircraftView shift(
      AircraftView view, AircraftView was, AircraftView is, double seconds, Airspace airspace) {
    double travel = Math.exp(-seconds / TRAVEL_FADE_SECONDS);
    double turn = Math.exp(-seconds / TURN_FADE_SECONDS);
    Pose pose = view.pose();
    Vector3 offset = was.pose().position().minus(is.pose().position());
    double swing = degreesBetween(was.pose().headingDegrees(), is.pose().headingDegrees());
    return new AircraftView(
        new Pose(
            airspace.confine(pose.position().plus(offset.times(travel))),
            Pose.compass(pose.headingDegrees() + turn * swing),
            pose.pitchDegrees() + turn * (was.pose().pitchDegrees() - is.pose().pitchDegrees()),
            pose.rollDegrees() + travel * (was.pose().rollDegrees() - is.pose().rollDegrees())),
        view.speedMetresPerSecond(),
        // The chase camera trails by these rates, so a step in them would jolt the picture.
        view.yawRate() + travel * (was.yawRate() - is.yawRate()),
        view.pitchRate() + travel * (was.pitchRate() - is.pitchRate()),
        view.controls(),
        view.cockpit());
  }

  private static OrbitView shift(OrbitView view, OrbitView was, OrbitView is, double share) {
    return new OrbitView(
        view.focus().plus(was.focus().minus(is.focus()).times(share)),
        view.headingDegrees() + share * degreesBetween(was.headingDegrees(), is.headingDegrees()),
        view.pitchDegrees() + share * (was.pitchDegrees() - is.pitchDegrees()),
        view.rangeMetres() + share * (was.rangeMetres() - is.rangeMetres()),
        view.rates(),
        view.stretch());
  }

  private static double degreesBetween(double heading, double from) {
    return Math.IEEEremainder(heading - from, 360);
  }
}
