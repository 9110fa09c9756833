package org.overlook.core.authoring;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.overlook.core.tour.Course;
import org.overlook.lesson.format.Check;
import org.overlook.lesson.format.yaml.Problem;
import org.overlook.lesson.marking.Examiner;
import org.overlook.lesson.marking.Truth;
import org.overlook.lesson.model.Question;

/**
 * What is wrong with a draft, and what its keys come to.
 *
 * @param truths by question id, for the keys that work
 * @param faults by question id, why each of the others does not
 */
public record Review(
    List<Problem> problems, Map<String, Truth> truths, Map<String, String> faults) {
  public static final Review NONE = new Review(List.of(), Map.of(), Map.of());

  /** A key that is new to the examiner can take seconds. */
  public static Review of(Course course, Examiner examiner) {
    Map<String, Truth> truths = new HashMap<>();
    Map<String, String> faults = new HashMap<>();
    for (Question question : course.lesson().questions()) {
      try {
        truths.put(
            question.id(),
            examiner
                .forLesson(course.lesson())
                .truth(question, Asking.in(course.pack(), question.id()).orElseThrow().key()));
      } catch (IllegalArgumentException e) {
        faults.put(question.id(), String.valueOf(e.getMessage()));
      }
    }
    return new Review(
        Check.of(course.pack(), course.site(), examiner, course.extras().overlays()),
        truths,
        faults);
  }
}
