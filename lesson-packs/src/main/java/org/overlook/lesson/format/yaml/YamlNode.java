package org.overlook.lesson.format.yaml;

import java.util.List;

/** A piece of YAML. A scalar is the text that was typed, so No is no boolean and 012 no number. */
sealed interface YamlNode {
  int line();

  /** How a scalar was written. */
  enum Style {
    PLAIN,
    QUOTED,
    /** On the lines below a | or a >. */
    BLOCK
  }

  /** A scalar. */
  record Text(int line, String value, Style style) implements YamlNode {}

  /** A sequence. */
  record Items(int line, List<YamlNode> items) implements YamlNode {}

  /** A key and its value. */
  record Pair(Text key, YamlNode value) {}

  /** A mapping, with what it takes from others by YAML's merge key. */
  record Pairs(int line, List<Pair> pairs, List<Pair> merged) implements YamlNode {}

  /** Whether nothing at all was typed. */
  default boolean isAbsent() {
    return this instanceof Text text && text.style() == Style.PLAIN && text.value().isEmpty();
  }
}
