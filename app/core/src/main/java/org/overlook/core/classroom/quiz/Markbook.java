package org.overlook.core.classroom.quiz;

import java.io.IOException;
import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.overlook.lesson.marking.Examiner;
import org.overlook.lesson.marking.Grade;
import org.overlook.lesson.marking.Truth;
import org.overlook.lesson.model.Answer;
import org.overlook.lesson.model.Pack;
import org.overlook.lesson.model.Question;
import org.overlook.lesson.results.Marks;
import org.overlook.lesson.results.Pupil;
import org.overlook.lesson.results.Results;
import org.overlook.terrain.geo.Place;

/**
 * A class's results together with the lesson's keys. All but {@link #asks} and {@link #isGradual}
 * may be slow, and one thread calls them.
 */
public final class Markbook {
  /** As many as a picture can show. */
  private static final int MOST_DRAWINGS = 60;

  private static final int MOST_CORNERS = 40;

  record Shown(Reveal reveal, List<Answer> drawings) {}

  private final Pack pack;
  private final Examiner examiner;
  private final Results results;

  /** What everyone is shown of each revealed question, until one of its answers changes. */
  private final Map<String, Shown> summaries = new HashMap<>();

  public Markbook(Pack pack, Examiner examiner, Results results) {
    this.pack = pack;
    this.examiner = examiner;
    this.results = results;
  }

  /** A question without a key has no truth but the teacher's word. */
  static Truth truth(Pack pack, Examiner examiner, Question question) {
    return Optional.ofNullable(pack.keys().get(question.id()))
        .map(key -> examiner.forLesson(pack.lesson()).truth(question, key))
        .orElseGet(
            () -> new Truth(question.id(), "", List.of(), false, List.of(), 0, List.of(), ""));
  }

  /** Whether an answer to a question is built up bit by bit. */
  boolean isGradual(String question) {
    return pack.lesson()
        .question(question)
        .map(Question::kind)
        .filter(it -> it != Question.Kind.CHOICE && it != Question.Kind.PIN)
        .isPresent();
  }

  boolean asks(String question) {
    return pack.lesson().question(question).isPresent();
  }

  /** Gives a new student a row, under a name that no other row has. */
  Pupil enrol(Pupil pupil) throws IOException {
    if (results.rowOf(pupil.id()).isEmpty()) {
      Set<String> taken =
          results.rows().stream().map(it -> it.student().name()).collect(Collectors.toSet());
      String name = pupil.name();
      for (int number = 2; taken.contains(name); number++) {
        name = pupil.name() + " (" + number + ")";
      }
      results.enrol(new Pupil(pupil.id(), name));
    }
    return pupil;
  }

  Answer record(Pupil pupil, Answer answer, Instant arrived, boolean late) throws IOException {
    results.record(enrol(pupil), answer, examiner.grader(pack).apply(answer), arrived, late);
    summaries.remove(answer.question());
    return answer;
  }

  /** How many of some students have answered each question. */
  Map<String, Integer> countAnswers(List<String> students) {
    List<Marks.Row> rows = students.stream().flatMap(id -> results.rowOf(id).stream()).toList();
    Map<String, Integer> counts = new LinkedHashMap<>();
    for (Question question : pack.lesson().questions()) {
      counts.put(
          question.id(),
          (int) rows.stream().filter(row -> row.answer(question).isPresent()).count());
    }
    return counts;
  }

  List<Answer> answersOf(Pupil pupil) {
    return results.rowOf(pupil.id()).stream()
        .flatMap(row -> pack.lesson().questions().stream().flatMap(it -> row.answer(it).stream()))
        .toList();
  }

  /** The class's part is worked out once, and not for each reader. */
  Shown reveal(String id, Pupil reader) {
    Question question = pack.lesson().question(id).orElseThrow();
    Shown summary = summaries.computeIfAbsent(id, it -> summarise(question));
    Reveal all = summary.reveal();
    List<Grade> own =
        results.rowOf(reader.id()).flatMap(row -> row.grade(question)).stream().toList();
    return new Shown(
        new Reveal(all.truth(), own, all.answered(), all.right(), all.votes()), summary.drawings());
  }

  /** What students typed is not shown to the class, and drawings come in no order of theirs. */
  private Shown summarise(Question question) {
    List<Marks.Row> rows = results.rows();
    List<Answer> answers = rows.stream().flatMap(row -> row.answer(question).stream()).toList();
    long right =
        rows.stream()
            .filter(row -> row.answer(question).isPresent())
            .flatMap(row -> row.grade(question).stream())
            .filter(grade -> grade.verdict() == Grade.Verdict.RIGHT)
            .count();
    List<Integer> votes =
        question.options().stream()
            .map(option -> (int) answers.stream().filter(it -> it.text().equals(option)).count())
            .toList();
    List<Answer> drawings =
        answers.stream()
            .filter(it -> !it.places().isEmpty() || !it.heights().isEmpty())
            .map(it -> Map.entry(it.hashCode(), it))
            .sorted(Map.Entry.comparingByKey())
            .limit(MOST_DRAWINGS)
            .map(it -> unsigned(it.getValue()))
            .toList();
    return new Shown(
        new Reveal(truth(pack, examiner, question), List.of(), answers.size(), (int) right, votes),
        drawings);
  }

  private static Answer unsigned(Answer answer) {
    int every = (answer.places().size() + MOST_CORNERS - 1) / MOST_CORNERS;
    List<Place> corners =
        IntStream.range(0, answer.places().size())
            .filter(i -> i % every == 0)
            .mapToObj(answer.places()::get)
            .toList();
    return new Answer(answer.question(), "", corners, answer.heights());
  }
}
