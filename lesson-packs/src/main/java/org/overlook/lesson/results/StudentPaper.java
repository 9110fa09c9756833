package org.overlook.lesson.results;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.apache.commons.lang3.StringUtils;
import org.overlook.lesson.marking.Grade;
import org.overlook.lesson.marking.Truth;
import org.overlook.lesson.model.Answer;
import org.overlook.lesson.model.Question;

/**
 * One student's work on one lesson, ready to be given back.
 *
 * @param listedKey their key in a class list, or empty text
 */
public record StudentPaper(String title, String name, String listedKey, List<Part> parts) {
  /** A question, and the row of the results in which it was, or was not, answered. */
  public record Part(Results results, MarkTable.Row row, Question question, String comment) {
    public static Part of(Results results, MarkTable.Row row, Question question) {
      return new Part(
          results, row, question, row.entry(question).map(ResultEntry::comment).orElse(""));
    }

    /** The grade that the student may see. */
    private Optional<Grade> grade(boolean isOpen) {
      return row.entry(question)
          .map(it -> !isOpen || it.isMarkedByTeacher(question) ? it.grade(question) : HELD_BACK)
          .or(() -> Optional.of(isOpen ? HELD_BACK : ResultEntry.UNANSWERED))
          .filter(it -> it.verdict() != Grade.Verdict.NEEDS_TEACHER);
    }
  }

  private static final Grade HELD_BACK = Grade.forTeacher("");

  /** A paper for each row of some results. */
  public static List<StudentPaper> allIn(Results results) {
    MarkTable table = results.markTable();
    List<Question> columns = table.columns();
    return table.rows().stream()
        .map(
            row ->
                new StudentPaper(
                    table.title(),
                    row.student().name(),
                    results.linkOf(row.student().id()).orElse(""),
                    columns.stream()
                        .filter(it -> row.entry(it).isPresent() || table.wasAsked(row, it))
                        .map(it -> Part.of(results, row, it))
                        .toList()))
        .toList();
  }

  /**
   * Words the paper. The right answer is given only where the student answered, since they may yet
   * make up the rest.
   *
   * @param isOpen whether the student can still answer a question. They then get only what the
   *     teacher gave by hand, and nothing that comes from the key.
   */
  public MarkedWork marked(Predicate<Part> isOpen) {
    List<MarkedWork.Item> items = new ArrayList<>();
    double points = 0;
    double outOf = 0;
    boolean isFinal = true;
    for (Part part : parts) {
      boolean open = isOpen.test(part);
      double worth = part.question().points();
      Optional<Grade> grade = part.grade(open);
      points += grade.map(Grade::points).orElse(0.0);
      outOf += grade.isPresent() ? worth : 0;
      isFinal &= grade.isPresent() || worth == 0;
      if (part.row().entry(part.question()).isPresent() || (!open && worth > 0)) {
        items.add(item(part, grade, open));
      }
    }
    String total = score(points, outOf) + (isFinal ? "" : " so far");
    return new MarkedWork(title, name, outOf == 0 ? "No points have been given" : total, items);
  }

  private static MarkedWork.Item item(Part part, Optional<Grade> grade, boolean isOpen) {
    Question question = part.question();
    Optional<ResultEntry> entry =
        part.row().entry(question).filter(it -> !it.answer().saysNothing());
    Optional<Truth> truth =
        part.results().truth(question).filter(it -> !isOpen && entry.isPresent());
    List<String> notes = new ArrayList<>();
    entry
        .flatMap(it -> grade)
        .map(it -> truth.map(it::reasonBeside).orElse(it.reason()))
        .ifPresent(it -> notes.add(StringUtils.capitalize(it)));
    truth.flatMap(Truth::answerInWords).ifPresent(it -> notes.add("Answer: " + it));
    truth.ifPresent(it -> notes.add(it.explanation()));
    entry.filter(ResultEntry::wasMadeUp).ifPresent(it -> notes.add(ResultEntry.MADE_UP));
    notes.removeIf(String::isBlank);
    String points =
        grade
            .map(it -> score(it.points(), question.points()))
            .orElse(isOpen ? "Still open" : "Not marked yet");
    return new MarkedWork.Item(
        question.prompt(),
        entry.map(it -> it.inWords(question)).orElse("No answer"),
        SketchPair.of(entry.map(ResultEntry::answer).orElse(Answer.blank(question.id())), truth),
        entry.map(it -> PlanPair.of(it, truth)).orElse(PlanPair.NONE),
        question.points() == 0 ? "" : points,
        notes,
        part.comment());
  }

  private static String score(double points, double outOf) {
    return "%s of %s %s"
        .formatted(
            MarkTable.figure(points), MarkTable.figure(outOf), outOf == 1 ? "point" : "points");
  }
}
