package org.overlook.lesson.edition;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.overlook.lesson.model.Answer;
import org.overlook.terrain.geo.Place;

/**
 * An {@link Answer} with the wording that it was given under. The names are stored.
 *
 * @param asked null in hand-ins of version 1, which kept no wording
 */
public record GivenAnswer(
    String question,
    String text,
    List<Place> places,
    List<Double> heights,
    @JsonSetter(nulls = Nulls.SET) @Nullable Wording asked) {
  public GivenAnswer {
    Answer checked = new Answer(question, text, places, heights);
    places = checked.places();
    heights = checked.heights();
  }

  public static GivenAnswer of(Answer answer, @Nullable Wording asked) {
    return new GivenAnswer(
        answer.question(), answer.text(), answer.places(), answer.heights(), asked);
  }

  public Answer answer() {
    return new Answer(question, text, places, heights);
  }

  /** Whether both say the same, whatever they were asked. */
  public boolean saysSameAs(GivenAnswer other) {
    return answer().withQuestion(other.question).equals(other.answer());
  }
}
