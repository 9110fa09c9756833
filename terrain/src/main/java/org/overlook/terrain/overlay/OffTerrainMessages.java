package org.overlook.terrain.overlay;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.overlook.terrain.geo.LocalFrame;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.grid.Terrain;

/** Says why an overlay, or part of one, is not on a terrain. */
final class OffTerrainMessages {
  private static final int MOST_SAMPLES = 5_000;

  private OffTerrainMessages() {}

  /**
   * A warning about points so far off that their positions were probably mistyped. GNIS features
   * are ignored, since GNIS places a river at its mouth.
   */
  static Optional<String> strays(List<Feature> outside, Terrain terrain) {
    LocalFrame frame = terrain.frame().orElseThrow();
    List<Feature> strays =
        outside.stream()
            .filter(it -> it.shapes().points().size() == 1 && !LabelRanks.hasGnisClass(it))
            .filter(it -> metresAway(it.shapes().points().get(0), frame) > 2 * terrain.spanMetres())
            .toList();
    return strays.stream()
        .findFirst()
        .map(
            first -> {
              Place at = first.shapes().points().get(0);
              return String.format(
                  Locale.ROOT,
                  "%s far off this terrain: %sat %.5f, %.5f. Check for a missing minus sign or a"
                      + " slip.",
                  strays.size() == 1 ? "1 point is" : strays.size() + " points are",
                  (strays.size() == 1 ? "" : "the first is ")
                      + (first.name().isEmpty() ? "" : "“" + first.name() + "”, "),
                  at.latitudeDegrees(),
                  at.longitudeDegrees());
            });
  }

  private static double metresAway(Place place, LocalFrame frame) {
    return frame.toMap(place).distanceTo(new MapPoint(0, 0));
  }

  static String explain(List<Feature> features, TerrainFootprint footprint, LocalFrame frame) {
    List<Place> all = features.stream().flatMap(feature -> feature.shapes().vertices()).toList();
    int stride = 1 + all.size() / MOST_SAMPLES;
    List<Place> samples =
        IntStream.iterate(0, i -> i < all.size(), i -> i + stride).mapToObj(all::get).toList();
    BiPredicate<Double, Double> hits =
        (latitude, longitude) ->
            Math.abs(latitude) <= 90 && footprint.point(new Place(latitude, longitude)).isPresent();
    if (samples.stream().anyMatch(at -> hits.test(at.longitudeDegrees(), at.latitudeDegrees()))) {
      return "Latitude and longitude seem to be swapped: the other way round, these places are on"
          + " this terrain. Swap them in the file, and open it again.";
    }
    if (samples.stream().anyMatch(at -> hits.test(at.latitudeDegrees(), -at.longitudeDegrees()))) {
      return "The longitudes seem to have the wrong sign: west of Greenwich they need a minus, and"
          + " east of it none. Change them in the file, and open it again.";
    }
    if (samples.stream().anyMatch(at -> hits.test(-at.latitudeDegrees(), at.longitudeDegrees()))) {
      return "The latitudes seem to have the wrong sign: south of the equator they need a minus, and"
          + " north of it none. Change them in the file, and open it again.";
    }
    double metres = samples.stream().mapToDouble(at -> metresAway(at, frame)).min().orElse(0);
    return String.format(
        Locale.ROOT,
        "Nothing in it is on this terrain. The nearest part is about %,.0f km from the terrain's middle.",
        Math.ceil(metres / 1000));
  }
}
