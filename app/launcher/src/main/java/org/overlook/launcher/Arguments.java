package org.overlook.launcher;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.overlook.terrain.geo.LocalFrame;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.grid.GridPoint;
import org.overlook.terrain.grid.Terrain;
import picocli.CommandLine.TypeConversionException;

/** Reads the values of options. */
final class Arguments {
  private Arguments() {}

  /** Parses an option's text, and has picocli report the parser's error as wrong usage. */
  static <T> T parsed(String text, Function<String, T> parser) {
    try {
      return parser.apply(text);
    } catch (IllegalArgumentException e) {
      throw new TypeConversionException(e.getMessage());
    }
  }

  /** Finds a place on the terrain that was read from these targets. */
  static MapPoint onMap(Place place, Terrain terrain, List<String> targets) {
    String name = String.join(", ", targets);
    if (terrain.frame().isEmpty()) {
      throw new IllegalArgumentException(
          name + " has no coordinate system, so no place can be found in it. Give one with --crs.");
    }
    LocalFrame frame = terrain.frame().get();
    MapPoint point = frame.toMap(place);
    GridPoint at = terrain.placement().toGrid(point);
    if (!terrain.heights().covers(at.column(), at.row())) {
      throw new IllegalArgumentException(
          String.format(
              Locale.ROOT,
              "%.5f,%.5f is outside %s, whose centre is at %.5f,%.5f. Latitude comes first, and"
                  + " west and south are negative.",
              place.latitudeDegrees(),
              place.longitudeDegrees(),
              name,
              frame.origin().latitudeDegrees(),
              frame.origin().longitudeDegrees()));
    }
    return point;
  }
}
