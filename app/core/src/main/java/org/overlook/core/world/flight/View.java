package org.overlook.core.world.flight;

import java.util.Optional;

/** One moment of a moving viewpoint, with all that it takes to say where it goes next. */
public sealed interface View permits AircraftView, OrbitView, FlyToView {
  /**
   * From the top of the picture to the bottom, on every screen; or across one that is taller than
   * it is wide.
   */
  double VERTICAL_FIELD_DEGREES = 38;

  double GREATEST_EXAGGERATION = 20;

  /** The view some time later, if nobody touches the controls. */
  View after(double seconds, Airspace airspace);

  /** Whether the view stays the same as time passes. */
  boolean atRest();

  /** Where the viewer is: the aircraft, or the orbit's eye. */
  Pose pose();

  /** Where the picture is taken from, which for an aircraft may be behind it. */
  Pose camera(Airspace airspace);

  /** The orbit of this moment, unless flying. */
  default Optional<OrbitView> orbit() {
    return this instanceof FlyToView flyToView
        ? Optional.of(flyToView.now())
        : this instanceof OrbitView orbit ? Optional.of(orbit) : Optional.empty();
  }

  /** How fast the viewer moves. */
  double speedMetresPerSecond();
}
