package org.overlook.core.authoring;

import java.util.Map;
import org.overlook.lesson.format.Embedded;
import org.overlook.lesson.model.Ground;
import org.overlook.lesson.model.Lesson;
import org.overlook.lesson.model.Pack;
import org.overlook.lesson.model.ReadingKey;
import org.overlook.lesson.model.TerrainReading;

/** Writes into a lesson what its author says about how its terrains are read. */
public final class ReadingAnswers {
  private ReadingAnswers() {}

  /**
   * A blank answer changes nothing. For a packed terrain, any other confirms the guess.
   *
   * @throws IllegalArgumentException with a message for the author
   */
  public static Pack into(Pack pack, Map<Ground, Map<ReadingKey, String>> answers) {
    Lesson lesson = pack.lesson();
    return pack.withLesson(
        lesson.withGrounds(
            answered(lesson.terrain(), answers),
            lesson
                .other()
                .map(it -> new Lesson.Other(answered(it.terrain(), answers), it.earlier()))));
  }

  private static Ground answered(Ground ground, Map<Ground, Map<ReadingKey, String>> answers) {
    TerrainReading reading = ground.reading();
    for (var answer : answers.getOrDefault(ground, Map.of()).entrySet()) {
      if (!answer.getValue().isBlank()) {
        reading =
            Embedded.isPacked(ground)
                ? reading.withoutGuess(answer.getKey())
                : reading.stating(answer.getKey(), answer.getValue());
      }
    }
    return ground.withReading(reading);
  }
}
