package org.overlook.core.questions;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.overlook.core.classroom.quiz.QuestionState;
import org.overlook.core.classroom.quiz.Quiz;
import org.overlook.core.classroom.quiz.Reveal;
import org.overlook.core.text.SharedMessages;
import org.overlook.lesson.marking.Grade;
import org.overlook.lesson.marking.Quantity;
import org.overlook.lesson.marking.Truth;
import org.overlook.lesson.marking.TypedAttitude;
import org.overlook.lesson.marking.TypedDirection;
import org.overlook.lesson.model.Answer;
import org.overlook.lesson.model.Question;

/** The words on a student's card for a question. */
public final class QuestionText {
  /**
   * A paragraph of a reveal.
   *
   * @param style "answer", "explanation" or "tally"; or, for the student's grade, its verdict in
   *     lower case
   */
  public record Paragraph(String text, String style) {}

  private QuestionText() {}

  /**
   * Says what the question is worth, or where its answer has got to.
   *
   * @param entered whether the card shows an answer, which it cannot if the option that was chosen
   *     has gone
   */
  public static String status(Question question, Quiz quiz, QuestionState now, boolean entered) {
    if (now.given().isEmpty() || quiz.kind() == Quiz.Kind.PRACTICE) {
      return now.closed() ? SharedMessages.of("lesson.state.missed") : worth(question);
    } else if (quiz.wasEdited(question.id())) {
      String chosen = now.given().get().text();
      return SharedMessages.of(
              "lesson.state.edited",
              chosen.isEmpty() || entered ? "" : SharedMessages.of("lesson.state.chose", chosen))
          .strip();
    }
    return SharedMessages.of("lesson.state." + quiz.kind() + (now.kept() ? ".kept" : ""));
  }

  /** A quick question does not say "Not marked", since the teacher may yet mark it. */
  private static String worth(Question question) {
    boolean undecided = question.points() == 0 && QuickWording.isQuick(question.id());
    return undecided ? "" : SharedMessages.of("lesson.points", question.points());
  }

  /** What an empty box for a typed answer says. */
  public static String placeholder(Question question) {
    if (question.kind() == Question.Kind.TEXT) {
      return SharedMessages.of("lesson.type.text");
    } else if (question.kind() == Question.Kind.DIRECTION
        || question.kind() == Question.Kind.ATTITUDE) {
      return SharedMessages.of("lesson.type." + question.kind());
    }
    return question.unit().isEmpty()
        ? SharedMessages.of("lesson.type.bare")
        : SharedMessages.of("lesson.type.number", question.unit());
  }

  /** Why typed text, though it is kept, cannot be marked as it is. */
  public static Optional<String> typingError(Question question, String typed) {
    int over = typed.strip().length() - Answer.LONGEST_TEXT;
    if (over > 0) {
      return Optional.of(SharedMessages.of("lesson.type.long", over, Answer.LONGEST_TEXT));
    }
    return switch (question.kind()) {
      case NUMBER -> Quantity.whyUnreadable(question, typed);
      case DIRECTION -> refusal(() -> TypedDirection.read(typed));
      case ATTITUDE -> refusal(() -> TypedAttitude.read(typed));
      default -> Optional.empty();
    };
  }

  private static Optional<String> refusal(Runnable reading) {
    try {
      reading.run();
      return Optional.empty();
    } catch (IllegalArgumentException unreadable) {
      return Optional.ofNullable(unreadable.getMessage());
    }
  }

  /**
   * Why a pin, an outline or a trace of some points, though it is kept, cannot be marked as it is.
   */
  public static Optional<String> drawingError(Question question, int points) {
    if (question.kind() == Question.Kind.TRACE && points < 2) {
      return Optional.of(SharedMessages.of("lesson.trace.more"));
    }
    return question.kind() == Question.Kind.AREA && points < 3
        ? Optional.of(SharedMessages.of("lesson.outline.more"))
        : Optional.empty();
  }

  /** The student's grade, the truth, its explanation, and how the class did. */
  public static List<Paragraph> outcome(Reveal reveal) {
    List<Paragraph> paragraphs = new ArrayList<>();
    for (Grade grade : reveal.own().stream().filter(it -> !it.equals(Grade.NOT_MARKED)).toList()) {
      String verdict = grade.verdict().name();
      String text =
          SharedMessages.of("lesson.verdict." + verdict)
              + " "
              + StringUtils.capitalize(grade.reasonBeside(reveal.truth()));
      paragraphs.add(new Paragraph(text.strip(), verdict.toLowerCase(Locale.ROOT)));
    }
    Truth truth = reveal.truth();
    if (!truth.words().isEmpty()) {
      paragraphs.add(new Paragraph(SharedMessages.of("lesson.answer", truth.words()), "answer"));
    }
    if (!truth.explanation().isEmpty()) {
      paragraphs.add(new Paragraph(truth.explanation(), "explanation"));
    }
    if (reveal.answered() > 0 && !truth.words().isEmpty()) {
      String tally = SharedMessages.of("lesson.right", reveal.right(), reveal.answered());
      paragraphs.add(new Paragraph(tally, "tally"));
    }
    if (paragraphs.isEmpty() && QuickWording.isQuick(truth.question())) {
      paragraphs.add(new Paragraph(SharedMessages.of("quick.answers", reveal.answered()), "tally"));
    }
    return paragraphs;
  }
}
