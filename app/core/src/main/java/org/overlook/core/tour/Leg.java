package org.overlook.core.tour;

import org.overlook.core.world.flight.View;

/** A flight from one view to another. */
interface Leg {
  double seconds();

  /** The view some seconds into the leg. Times outside the leg give the nearer end's view. */
  View at(double elapsedSeconds);

  /** This leg, and then another. */
  default Leg then(Leg next) {
    Leg first = this;
    return new Leg() {
      @Override
      public double seconds() {
        return first.seconds() + next.seconds();
      }

      @Override
      public View at(double elapsed) {
        return elapsed < first.seconds() ? first.at(elapsed) : next.at(elapsed - first.seconds());
      }
    };
  }
}
