package org.overlook.lesson.format.yaml;

import java.util.IdentityHashMap;
import java.util.Optional;
import java.util.function.Function;

/** Where each part of a lesson was written. Parts are told apart by identity, not by value. */
public final class SourceLines {
  /** For a lesson that did not come from a file. */
  public static final SourceLines NONE = new SourceLines();

  /** A line of a file of the pack. */
  public record Origin(String file, int line) {}

  private final IdentityHashMap<Object, Origin> origins = new IdentityHashMap<>();

  SourceLines() {}

  public Optional<Origin> of(Object part) {
    return Optional.ofNullable(origins.get(part));
  }

  /** Wraps a reader so that it also notes the line that its result came from. */
  <T> Function<YamlNode, T> noting(Function<YamlNode, T> reading) {
    return yamlNode -> note(reading.apply(yamlNode), yamlNode);
  }

  <T> T note(T part, YamlNode yamlNode) {
    boolean below = yamlNode instanceof YamlNode.Text text && text.style() == YamlNode.Style.BLOCK;
    return note(part, LessonFile.NAME, yamlNode.line() + (below ? 1 : 0));
  }

  <T> T note(T part, String file, int line) {
    if (!"".equals(part)) {
      origins.put(part, new Origin(file, line));
    }
    return part;
  }
}
