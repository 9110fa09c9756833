package org.overlook.lesson.format.yaml;

import java.util.List;
import java.util.TreeMap;
import org.overlook.lesson.model.ReadingKey;
import org.overlook.lesson.model.TerrainReading;

/** Reads and writes the keys of a terrain that say how its file is read. */
final class ReadingYaml {
  private static final String GUESSES = "guesses";

  private ReadingYaml() {}

  static TerrainReading read(YamlFields terrain, List<Problem> problems) {
    TerrainReading reading =
        terrain.get(GUESSES, it -> guesses(it, problems)).orElse(TerrainReading.UNSTATED);
    for (ReadingKey key : ReadingKey.values()) {
      TerrainReading before = reading;
      reading =
          terrain
              .get(
                  key.spelling(),
                  it -> before.stating(key, ScalarValues.text(ScalarValues.flat(it))))
              .orElse(before);
    }
    return reading;
  }

  /** Adds those keys to a terrain's mapping, and returns the mapping. */
  static MappingWriter write(TerrainReading reading, MappingWriter terrain) {
    reading.stated().forEach((key, value) -> terrain.text(key.spelling(), value));
    var guesses = new MappingWriter();
    new TreeMap<>(reading.guesses()).forEach((key, text) -> guesses.text(key.spelling(), text));
    return reading.guesses().isEmpty() ? terrain : terrain.put(GUESSES, guesses.node());
  }

  private static TerrainReading guesses(YamlNode yamlNode, List<Problem> problems) {
    var fields = new YamlFields(yamlNode, "a terrain's list of guesses", problems);
    TerrainReading reading = TerrainReading.UNSTATED;
    for (ReadingKey key : ReadingKey.values()) {
      String warning = fields.text(key.spelling());
      reading = warning.isEmpty() ? reading : reading.withGuess(key, warning);
    }
    fields.finish();
    return reading;
  }
}
