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
import org.overlook.lesson.marking.Examiner;
import org.overlook.lesson.marking.Grade;
import org.overlook.lesson.marking.Truth;
import org.overlook.lesson.model.Answer;
import org.overlook.lesson.model.Key;
import org.overlook.lesson.model.Lesson;
import org.overlook.lesson.model.Pack;
import org.overlook.lesson.model.Question;
import org.overlook.lesson.model.Site;
import org.overlook.lesson.model.Stop;
import org.overlook.terrain.geo.Place;

/** A lesson's questions, numbered for print, and a way to ask whether something answers one. */
final class Items {
  private final Lesson lesson;
  private final Function<Answer, Grade> grader;
  private final List<Item> all = new ArrayList<>();

  Items(Pack pack, Site site, Consumer<String> warnings) {
    lesson = pack.lesson();
    Examiner examiner = new Examiner(site).forLesson(lesson);
    grader = examiner.grader(pack);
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
        Optional<Key> key = Optional.ofNullable(pack.keys().get(question.id()));
        Optional<Truth> truth = Optional.empty();
        try {
          truth = key.map(it -> examiner.truth(question, it));
        } catch (IllegalArgumentException e) {
          warnings.accept(
              "The key of question " + (all.size() + 1) + " does not work. " + e.getMessage());
        }
        all.add(new Item(all.size() + 1, stop, question, key, ends(question, letters), truth));
      }
    }
  }

  List<Item> all() {
    return all;
  }

  List<Item> at(int stop) {
    return all.stream().filter(it -> it.stop() == stop).toList();
  }

  /** Whether some words, or some places, would earn a question's full points. */
  boolean isAnswer(Item item, String text, List<Place> places) {
    return item.truth().isPresent()
        && text.length() <= Answer.LONGEST_TEXT
        && places.size() <= Answer.MOST_POINTS
        && grader.apply(new Answer(item.question().id(), text, places, List.of())).verdict()
            == Grade.Verdict.RIGHT;
  }

  /** The first of some questions that a figure with its unit would answer. */
  Optional<Item> answeredBy(String figure, List<Item> among) {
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

  /** That of a pin at the place, since the question is likely to name it. */
  private String letterAt(Place place, Iterator<String> unused) {
    return lesson.stops().stream()
        .flatMap(it -> it.pins().stream())
        .filter(pin -> pin.label().matches("[A-Z]") && pin.at().equals(place))
        .map(Stop.Pin::label)
        .findFirst()
        .orElseGet(unused::next);
  }
}
