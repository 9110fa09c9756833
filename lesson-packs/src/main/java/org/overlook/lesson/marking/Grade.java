package org.overlook.lesson.marking;

import java.util.regex.Pattern;
import org.overlook.lesson.model.Question;

/**
 * What an answer earned. Its names are on the wire and in stored results.
 *
 * @param reason such as "240 m from the summit"; it may give the truth away
 */
public record Grade(double points, Verdict verdict, String reason) {
  /** How good it was. */
  public enum Verdict {
    RIGHT,
    PARTLY,
    WRONG,
    NEEDS_TEACHER
  }

  /** For a question that asks for an opinion, and so has no key and no points. */
  public static final Grade NOT_MARKED = new Grade(0, Verdict.RIGHT, "Not marked");

  static final String EXACT = "That is the answer";

  public static Grade forTeacher(String reason) {
    return new Grade(0, Verdict.NEEDS_TEACHER, reason);
  }

  /** The reason without a closing "the answer is…", for use beside the truth that it repeats. */
  public String reasonBeside(Truth truth) {
    return reason.replaceFirst("(?i):? ?the answer is " + Pattern.quote(truth.words()) + "$", "");
  }

  static Grade wrong(String reason) {
    return new Grade(0, Verdict.WRONG, reason);
  }

  static Grade of(Question question, boolean right, String reason) {
    return right ? new Grade(question.points(), Verdict.RIGHT, reason) : wrong(reason);
  }

  static Grade half(Question question, String reason) {
    return new Grade(question.points() / 2, Verdict.PARTLY, reason);
  }

  /** For a drawing: all the points within the tolerance, and half within twice that. */
  static Grade scaled(Question question, double miss, double tolerance, String reason) {
    return miss > tolerance && miss <= 2 * tolerance
        ? half(question, reason)
        : of(question, miss <= tolerance, reason);
  }
}
