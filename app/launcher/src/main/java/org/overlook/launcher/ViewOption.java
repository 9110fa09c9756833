package org.overlook.launcher;

import java.util.Locale;
import org.overlook.core.world.flight.Airspace;
import org.overlook.core.world.flight.Pose;
import org.overlook.lesson.format.yaml.ViewText;
import org.overlook.terrain.geo.LocalFrame;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.geo.Vector3;
import org.overlook.terrain.grid.Terrain;
import picocli.CommandLine.ITypeConverter;

/** A camera as people give it: a place, metres above sea level, a true heading and a pitch. */
record ViewOption(Place place, double altitudeMetres, double headingDegrees, double pitchDegrees) {
  static final String FORM = "LAT,LON,ALT,HEADING,PITCH";

  /** Refuses a camera that would show nothing of the terrain, or only its inside. */
  Pose over(Airspace airspace) {
    Terrain terrain = airspace.terrain();
    LocalFrame frame =
        terrain
            .frame()
            .orElseThrow(
                () ->
                    new IllegalArgumentException(
                        terrain.name()
                            + " has no place on the Earth, so --view means nothing. Leave it out, or give --crs."));
    MapPoint point = frame.toMap(place);
    Vector3 eye = new Vector3(point.east(), point.north(), altitudeMetres);
    if (eye.length() > 2 * airspace.farthestRangeMetres() + airspace.ceilingMetres()) {
      throw error(
          "The view is %,.0f km from %s, which is round %.4f,%.4f. Check its signs and its order.",
          eye.length() / 1000,
          terrain.name(),
          frame.origin().latitudeDegrees(),
          frame.origin().longitudeDegrees());
    }
    if (altitudeMetres < terrain.heightAt(point)) {
      throw error(
          "The view is underground: the ground there is %,.0f m above sea level.",
          terrain.heightAt(point));
    }
    return new Pose(
        eye, Pose.compass(headingDegrees - frame.convergenceDegrees(point)), pitchDegrees, 0);
  }

  @SuppressWarnings("AnnotateFormatMethod") // the annotation would be one more library
  private static IllegalArgumentException error(String format, Object... values) {
    return new IllegalArgumentException(String.format(Locale.US, format, values));
  }

  static final class Converter implements ITypeConverter<ViewOption> {
    @Override
    public ViewOption convert(String text) {
      var view = Arguments.parsed(text, ViewText::parse);
      return new ViewOption(
          view.place(), view.altitudeMetres(), view.headingDegrees(), view.pitchDegrees());
    }
  }
}
