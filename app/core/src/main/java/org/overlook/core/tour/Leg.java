package org.overlook.core.tour;

import org.overlook.core.world.flight.View;

/** A way from one view to another. */
interface Leg {
  double seconds();

  /** At either end and beyond, it is that end's view. */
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
