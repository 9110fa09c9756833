package org.overlook.core.authoring;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.overlook.core.tour.OpenLesson;
import org.overlook.lesson.format.LessonCheck;
import org.overlook.lesson.format.yaml.Problem;
import org.overlook.lesson.marking.LessonMarker;
import org.overlook.lesson.marking.Truth;
import org.overlook.lesson.model.Question;

/**
 * A draft's problems, and the truth that each of its keys works out to.
 *
 * @param truths by question id, for the keys that work
 * @param faults by question id, why each of the others does not
 */
public record DraftReview(
    List<Problem> problems, Map<String, Truth> truths, Map<String, String> faults) {
  public static final DraftReview NONE = new DraftReview(List.of(), Map.of(), Map.of());

  /** Checks a draft. A key that the marker has not worked out before can take seconds. */
  public static DraftReview of(OpenLesson openLesson, LessonMarker lessonMarker) {
    Map<String, Truth> truths = new HashMap<>();
    Map<String, String> faults = new HashMap<>();
    for (Question question : openLesson.lesson().questions()) {
      try {
        truths.put(
            question.id(),
            lessonMarker
                .forLesson(openLesson.lesson())
                .truth(
                    question,
                    QuestionWithKey.in(openLesson.pack(), question.id()).orElseThrow().key()));
      } catch (IllegalArgumentException e) {
        faults.put(question.id(), String.valueOf(e.getMessage()));
      }
    }
    return new DraftReview(
        LessonCheck.of(
            openLesson.pack(),
            openLesson.site(),
            lessonMarker,
            openLesson.importedLayers().overlays()),
        truths,
        faults);
  }
}
