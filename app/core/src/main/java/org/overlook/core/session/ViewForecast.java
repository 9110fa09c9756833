package org.overlook.core.session;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.overlook.core.tour.Itinerary;
import org.overlook.core.tour.TourState;
import org.overlook.core.world.flight.Airspace;
import org.overlook.core.world.flight.FlyToView;
import org.overlook.core.world.flight.View;

/**
 * Where a view is going if nobody touches it, for a screen that cannot work that out itself.
 *
 * @param view the view at {@code sinceNanos}
 * @param jumpCount changes whenever the view is cut
 * @param tour the tour at {@code sinceNanos}, if one steers
 */
public record ViewForecast(View view, long sinceNanos, long jumpCount, Optional<Touring> tour) {
  /** A moment of a tour. */
  public record Touring(Itinerary itinerary, TourState state) {}

  static ViewForecast ofTour(Itinerary itinerary, TourState now, long nowNanos) {
    return new ViewForecast(
        itinerary.view(now), nowNanos, -1, Optional.of(new Touring(itinerary, now)));
  }

  /** Whether the whole way is known, as it is for a tour or a fly-to. */
  public boolean isPlanned() {
    return tour.isPresent() || view instanceof FlyToView;
  }

  /** Where a planned flight that is under way ends. */
  public Optional<View> destination() {
    if (tour.isPresent()) {
      return tour.filter(it -> it.state().playing())
          .map(it -> it.itinerary().viewAt(it.state().stop()));
    }
    return view instanceof FlyToView glide ? Optional.of(glide.path().to()) : Optional.empty();
  }

  /** The views at even steps of time, from some seconds after {@link #sinceNanos}. */
  public List<View> sample(double fromSeconds, double stepSeconds, int count, Airspace airspace) {
    List<View> views = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      if (tour.isPresent()) {
        Itinerary itinerary = tour.get().itinerary();
        views.add(
            itinerary.view(itinerary.after(tour.get().state(), fromSeconds + i * stepSeconds)));
      } else if (i == 0) {
        views.add(view.after(fromSeconds, airspace));
      } else {
        views.add(views.get(i - 1).after(stepSeconds, airspace));
      }
    }
    return views;
  }
}
