package org.overlook.lesson.worksheet;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.overlook.lesson.marking.Grade;
import org.overlook.lesson.marking.LessonMarker;
import org.overlook.lesson.marking.Truth;
import org.overlook.lesson.model.Answer;
import org.overlook.lesson.model.AnswerKey;
import org.overlook.lesson.model.Lesson;
import org.overlook.lesson.model.LessonPack;
import org.overlook.lesson.model.LessonSite;
import org.overlook.lesson.model.Question;
import org.overlook.lesson.model.Stop;
import org.overlook.terrain.geo.Place;

/** A lesson's questions, numbered for print, and a way to ask whether something answers one. */
final class PrintedQuestions {
  private final Lesson lesson;
  private final Function<Answer, Grade> grader;
  private final List<PrintedQuestion> all = new ArrayList<>();

  PrintedQuestions(LessonPack pack, LessonSite site, Consumer<String> warnings) {
    lesson = pack.lesson();
    LessonMarker lessonMarker = new LessonMarker(site).forLesson(lesson);
    grader = lessonMarker.grader(pack);
    Set<String> used =
        lesson.stops().stream()
            .flatMap(it -> it.pins().stream())
            .map(Stop.Pin::label)
            .collect(Collectors.toSet());
    Iterator<String> letters =
        Stream.iterate(0, i -> i + 1)
            .map(i -> Character.toString('A' + i % 26).repeat(1 + i / 26))
            .filter(it -> !used.contains(it))
            .iterator();
    for (int stop = 0; stop < lesson.stops().size(); stop++) {
      for (Question question : lesson.stops().get(stop).questions()) {
        Optional<AnswerKey> key = Optional.ofNullable(pack.keys().get(question.id()));
        Optional<Truth> truth = Optional.empty();
        try {
          truth = key.map(it -> lessonMarker.truth(question, it));
        } catch (IllegalArgumentException e) {
          warnings.accept(
              "The key of question " + (all.size() + 1) + " does not work. " + e.getMessage());
        }
        all.add(
            new PrintedQuestion(
                all.size() + 1, stop, question, key, ends(question, letters), truth));
      }
    }
  }

  List<PrintedQuestion> all() {
    return all;
  }

  List<PrintedQuestion> at(int stop) {
    return all.stream().filter(it -> it.stop() == stop).toList();
  }

  /** Whether some words, or some places, would earn a question's full points. */
  boolean isAnswer(PrintedQuestion printedQuestion, String text, List<Place> places) {
    return printedQuestion.truth().isPresent()
        && text.length() <= Answer.LONGEST_TEXT
        && places.size() <= Answer.MOST_POINTS
        && grader
                .apply(new Answer(printedQuestion.question().id(), text, places, List.of()))
                .verdict()
            == Grade.Verdict.RIGHT;
  }

  /** The first of some questions that a figure with its unit would answer. */
  Optional<PrintedQuestion> answeredBy(String figure, List<PrintedQuestion> among) {
    return among.stream()
        .filter(it -> it.kind() == Question.Kind.NUMBER && isAnswer(it, figure, List.of()))
        .findFirst();
  }

  private List<String> ends(Question question, Iterator<String> unused) {
    List<Place> line = question.line();
    return question.kind() != Question.Kind.PROFILE || line.size() < 2
        ? List.of()
        : List.of(letterAt(line.get(0), unused), letterAt(line.get(line.size() - 1), unused));
  }

  /**
   * The letter for one end of a line: that of a pin there, which the question is likely to name, or
   * else an unused one.
   */
  private String letterAt(Place place, Iterator<String> unused) {
    return lesson.stops().stream()
        .flatMap(it -> it.pins().stream())
        .filter(pin -> pin.label().matches("[A-Z]") && pin.at().equals(place))
        .map(Stop.Pin::label)
        .findFirst()
        .orElseGet(unused::next);
  }
}
