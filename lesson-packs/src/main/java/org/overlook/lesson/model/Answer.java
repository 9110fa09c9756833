package org.overlook.lesson.model;

import java.util.List;
import org.overlook.terrain.geo.Place;

/**
 * What a student gave. Its names are on the wire and in stored results.
 *
 * @param text the option that was chosen, or what was typed
 * @param places the pin, or the corners of the outline
 * @param heights a sketch's, in metres, evenly from the start of the line to its end
 */
public record Answer(String question, String text, List<Place> places, List<Double> heights) {
  public static final int LONGEST_TEXT = 4000;
  public static final int MOST_POINTS = 200;

  public Answer {
    places = List.copyOf(places);
    heights = List.copyOf(heights);
    if (text.length() > LONGEST_TEXT
        || places.size() > MOST_POINTS
        || heights.size() > MOST_POINTS
        || !heights.stream().allMatch(Double::isFinite)) {
      throw new IllegalArgumentException(
          "An answer has at most " + LONGEST_TEXT + " characters and " + MOST_POINTS + " points");
    }
  }

  /** No answer, which takes back any that was given. */
  public static Answer blank(String question) {
    return new Answer(question, "", List.of(), List.of());
  }

  /**
   * Whether the answer is blank. It is not named like a getter, because Jackson would then store
   * and send it.
   */
  public boolean saysNothing() {
    return text.isBlank() && places.isEmpty() && heights.isEmpty();
  }

  public Answer withQuestion(String id) {
    return new Answer(id, text, places, heights);
  }

  public Answer withText(String other) {
    return new Answer(question, other, places, heights);
  }
}
