package org.overlook.lesson.edition;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.overlook.lesson.marking.Quantity;
import org.overlook.lesson.marking.Unit;
import org.overlook.lesson.model.Lesson;
import org.overlook.lesson.model.Question;
import org.overlook.lesson.model.Stop;
import org.overlook.terrain.geo.Place;

/**
 * A question as it stood when someone answered it. The names are stored.
 *
 * @param stop the title of its stop
 * @param view where its stop looked from; null in results of version 1, which held no stops
 * @param marks the pins and the ends of the lines that its stop showed
 * @param repeated whether another question of the lesson had the same prompt
 */
public record Wording(
    Question question,
    String stop,
    @JsonSetter(nulls = Nulls.SET) @Nullable Place view,
    List<Place> marks,
    boolean repeated) {
  public Wording {
    marks = List.copyOf(marks);
  }

  /** The wordings of all of a lesson's questions, in order. */
  public static List<Wording> allIn(Lesson lesson) {
    List<Question> all = lesson.questions();
    return lesson.stops().stream()
        .flatMap(
            stop ->
                stop.questions().stream()
                    .map(
                        it ->
                            new Wording(
                                it,
                                stop.title(),
                                stop.view().place(),
                                marksOf(stop),
                                isRepeated(it, all))))
        .toList();
  }

  /** A wording with no stop, for when only the questions are known. */
  public static Wording among(List<Question> all, Question question) {
    return new Wording(question, "", null, List.of(), isRepeated(question, all));
  }

  /** What was typed, with the unit that it was asked in if it names none. */
  public String withUnit(String typed) {
    return question.kind() == Question.Kind.NUMBER && isBareNumber(typed)
        ? (typed + " " + question.unit()).strip()
        : typed;
  }

  static boolean isBareNumber(String typed) {
    try {
      return Quantity.read(typed, Unit.named("")).unit().symbol().isEmpty();
    } catch (IllegalArgumentException notANumber) {
      return false;
    }
  }

  /**
   * Whether both were asked at one stop. {@code strictly} needs both the title and the view to
   * match, as repeated prompts do.
   */
  boolean isAtStopOf(Wording other, boolean strictly) {
    boolean sameTitle = Typos.alike(stop, other.stop);
    boolean sameView = Objects.equals(view, other.view);
    return strictly ? sameTitle && sameView : sameTitle || sameView;
  }

  private static boolean isRepeated(Question question, List<Question> all) {
    String prompt = StringUtils.normalizeSpace(question.prompt());
    return all.stream().filter(it -> StringUtils.normalizeSpace(it.prompt()).equals(prompt)).count()
        > 1;
  }

  private static List<Place> marksOf(Stop stop) {
    return Stream.concat(
            stop.pins().stream().map(Stop.Pin::at),
            stop.lines().stream()
                .map(Stop.Line::points)
                .filter(it -> !it.isEmpty())
                .flatMap(it -> Stream.of(it.get(0), it.get(it.size() - 1))))
        .toList();
  }
}
