package org.overlook.lesson.edition;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.overlook.lesson.marking.Grade;
import org.overlook.lesson.marking.Unit;
import org.overlook.lesson.model.Answer;
import org.overlook.lesson.model.Lesson;
import org.overlook.lesson.model.Question;

/**
 * Marks answers to any edition of a lesson by its present keys, and says where an edit, and not the
 * student, may be why an answer is wrong.
 */
public final class EditionMarker {
  /** The units that an earlier edition is likely to have asked for. */
  private static final List<String> USUAL_UNITS =
      List.of(
          "m", "ft", "km", "mi", "km²", "mi²", "ha", "acres", "m³", "km³", "mi³", "°", "%", "m/km",
          "ft/mi");

  /**
   * One answer, marked.
   *
   * @param given as it should be kept: an answer that had no wording takes the present one, once
   *     nothing is in doubt
   * @param question the id of the present question that it answers, if there is one
   * @param doubts why the grade is only a suggestion, if it is
   */
  public record Marked(
      GivenAnswer given, Optional<String> question, Grade grade, List<String> doubts) {}

  private final Edition edition;
  private final Function<Answer, Grade> grader;

  public EditionMarker(Lesson lesson, Function<Answer, Grade> grader) {
    this.edition = new Edition(lesson);
    this.grader = grader;
  }

  /** One student's answers, in their order. */
  public List<Marked> mark(List<GivenAnswer> answers) {
    List<AnswerMatch> matches = edition.match(answers);
    Set<String> reordered =
        matches.stream().flatMap(it -> reorderedWith(it).stream()).collect(Collectors.toSet());
    return matches.stream().map(it -> mark(it, reordered)).toList();
  }

  private Marked mark(AnswerMatch match, Set<String> reordered) {
    GivenAnswer given = match.given();
    if (match.now().isEmpty()) {
      return new Marked(
          given,
          Optional.empty(),
          Grade.forTeacher("Its question is gone"),
          match.doubt().stream().toList());
    }
    Wording now = match.now().get();
    Grade grade = grader.apply(match.answer());
    Optional<String> doubt =
        match
            .doubt()
            .or(
                () ->
                    Optional.of(
                            "The lesson asks this more than once, and the order may have changed since")
                        .filter(it -> reordered.contains(now.question().id())))
            .or(
                () ->
                    fallsShort(grade) && !match.answer().saysNothing()
                        ? doubtFromEdit(match, now)
                        : Optional.empty());
    Wording asked = given.asked();
    if (doubt.isEmpty() && (asked == null || asked.view() == null)) {
      given =
          GivenAnswer.of(
              given.answer(),
              asked == null
                  ? now
                  : new Wording(
                      asked.question(), now.stop(), now.view(), now.marks(), now.repeated()));
    }
    boolean lostOption =
        now.question().kind() == Question.Kind.CHOICE
            && !match.answer().saysNothing()
            && !now.question().options().contains(match.answer().text());
    return new Marked(
        given,
        match.question(),
        lostOption ? Grade.forTeacher("The key cannot mark it") : grade,
        doubt.stream().toList());
  }

  private Optional<String> doubtFromEdit(AnswerMatch match, Wording now) {
    Wording asked = match.given().asked();
    Answer answer = match.answer();
    Question question = now.question();
    if (question.kind() == Question.Kind.NUMBER
        && (asked == null || asked.question().unit().isEmpty())
        && Wording.isBareNumber(answer.text())) {
      Optional<String> unit =
          USUAL_UNITS.stream()
              .filter(
                  it -> isRight(answer.withText(StringUtils.left(answer.text(), 100) + " " + it)))
              .findFirst();
      if (unit.isPresent()) {
        return Optional.of("It names no unit, and is right if it was asked for in " + unit.get());
      }
    }
    if (asked == null) {
      return Optional.empty();
    }
    if (!Unit.named(asked.question().unit()).equals(Unit.named(question.unit()))
        && isRight(answer.withText(match.given().text()))) {
      return Optional.of(
          "It was asked for in "
              + asked.question().unit()
              + ", and is right if the key is still in that unit");
    }
    String prompt = asked.question().prompt();
    if (!Typos.alike(prompt, question.prompt())
        && Typos.wordsInCommon(prompt, question.prompt()) == 0) {
      return Optional.of("It was asked in quite other words");
    }
    if (asked.view() != null
        && now.view() != null
        && LessonStamp.areApart(asked.view(), now.view())) {
      return Optional.of("Its stop has moved since it was answered");
    }
    List<String> offered =
        asked.question().options().stream()
            .flatMap(it -> Edition.option(it, Optional.of(asked.question()), question).stream())
            .toList();
    if (!offered.isEmpty() && offered.stream().noneMatch(it -> isRight(answer.withText(it)))) {
      return Optional.of("The right option was not among those offered");
    }
    return now.marks().containsAll(asked.marks())
        ? Optional.empty()
        : Optional.of("A pin or a line of its stop has moved since it was answered");
  }

  /**
   * The ids of the questions with this prompt, if the answer is wrong here and right for another of
   * them. Files of version 1 do not say at which stop a repeated prompt was answered, so all are in
   * doubt.
   */
  private List<String> reorderedWith(AnswerMatch match) {
    Wording asked = match.given().asked();
    if (match.now().isEmpty() || (asked != null && asked.view() != null)) {
      return List.of();
    }
    List<String> twins =
        edition.twinsOf(match.now().get().question()).stream().map(Question::id).toList();
    return fallsShort(grader.apply(match.answer()))
            && twins.stream().anyMatch(it -> isRight(match.answer().withQuestion(it)))
        ? Stream.concat(twins.stream(), match.question().stream()).toList()
        : List.of();
  }

  private boolean isRight(Answer answer) {
    return grader.apply(answer).verdict() == Grade.Verdict.RIGHT;
  }

  private static boolean fallsShort(Grade grade) {
    return grade.verdict() == Grade.Verdict.WRONG || grade.verdict() == Grade.Verdict.PARTLY;
  }
}
