package org.overlook.lesson.model;

import java.util.List;
import org.overlook.terrain.geo.Place;

/**
 * What makes an answer right.
 *
 * @param values the right options or the accepted words as they are written, or a number with any
 *     unit. A text question with none is marked by the teacher.
 * @param places the pin or the outline, or what the source needs
 * @param tolerance as it is written, such as "50 m" or "10%"; empty for the usual one
 * @param explanation plain text, shown with the truth
 */
public record AnswerKey(
    Source source, List<String> values, List<Place> places, String tolerance, String explanation) {
  /** Where the truth comes from: the author, or else the terrain. */
  public enum Source {
    GIVEN,
    /** Its place or its height: inside the outline, if there is one. */
    HIGHEST_POINT,
    /** Its place or its slope: inside the outline, if there is one. */
    STEEPEST_POINT,
    /** At the one place. */
    HEIGHT,
    /** The slope at one place, or the rise over run along several. */
    GRADIENT,
    /** Along the places, on the map. */
    DISTANCE,
    /** Where rain that falls on the one place leaves the map, or stops in a hollow. */
    RAINDROP_EXIT,
    /** Its outline or its area, above the one place. */
    BASIN,
    /** Along the question's line. */
    PROFILE,
    /** Between the lesson's two terrains: inside the outline, if there is one. */
    VOLUME_LOST
  }

  public AnswerKey {
    values = List.copyOf(values);
    places = List.copyOf(places);
  }
}
