package org.overlook.lesson.format.yaml;

import java.io.StringWriter;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.DumperOptions.FlowStyle;
import org.yaml.snakeyaml.DumperOptions.ScalarStyle;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/** Builds a YAML mapping, leaving out empty and default values. */
final class MappingWriter {
  /** What only double quotes carry unchanged: controls, and Unicode's other line breaks. */
  private static final Pattern FRAGILE = Pattern.compile("[\\p{C}\\p{Zl}\\p{Zp}&&[^\\n]]");

  private final List<NodeTuple> pairs = new ArrayList<>();

  static Node scalar(String text) {
    return scalar(text, text.equals(text.strip()));
  }

  /** As {@link #scalar(String)}, for text whose last line break is read back too. */
  static Node verbatim(String text) {
    return scalar(text, !text.isBlank() && !text.endsWith("\n\n") && !text.matches("(?s)\\s.*"));
  }

  static Node number(double value) {
    String digits = digits(value);
    return new ScalarNode(
        digits.contains(".") ? Tag.FLOAT : Tag.INT, digits, null, null, ScalarStyle.PLAIN);
  }

  /** The fewest digits that read back as the same number, with no exponent. */
  static String digits(double value) {
    if (value == 0 || !Double.isFinite(value)) {
      return Double.toString(value).replaceFirst("^0\\.0$", "0");
    }
    return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
  }

  static Node inBrackets(List<String> words) {
    return new SequenceNode(
        Tag.SEQ, words.stream().map(MappingWriter::scalar).toList(), FlowStyle.FLOW);
  }

  private static Node scalar(String text, boolean mayBeBlock) {
    ScalarStyle style = ScalarStyle.PLAIN;
    if (FRAGILE.matcher(text).find()) {
      style = ScalarStyle.DOUBLE_QUOTED;
    } else if (text.contains("\n")) {
      style = mayBeBlock ? ScalarStyle.LITERAL : ScalarStyle.DOUBLE_QUOTED;
    }
    return new ScalarNode(Tag.STR, text, null, null, style);
  }

  MappingWriter put(String key, Node value) {
    pairs.add(new NodeTuple(scalar(key), value));
    return this;
  }

  MappingWriter put(String key, Optional<Node> value) {
    return value.map(it -> put(key, it)).orElse(this);
  }

  MappingWriter text(String key, String value) {
    return value.isEmpty() ? this : put(key, scalar(value));
  }

  MappingWriter number(String key, double value, double usual) {
    return Double.compare(value, usual) == 0 ? this : put(key, number(value));
  }

  <E extends Enum<E>> MappingWriter choice(String key, E value, E usual) {
    return value == usual ? this : text(key, ScalarValues.name(value));
  }

  MappingWriter flag(String key, boolean value) {
    return value ? put(key, new ScalarNode(Tag.BOOL, "true", null, null, ScalarStyle.PLAIN)) : this;
  }

  <T> MappingWriter list(String key, List<T> values, Function<T, Node> writing) {
    return values.isEmpty()
        ? this
        : put(
            key, new SequenceNode(Tag.SEQ, values.stream().map(writing).toList(), FlowStyle.BLOCK));
  }

  Node node() {
    return new MappingNode(Tag.MAP, pairs, FlowStyle.BLOCK);
  }

  Node onOneLine() {
    return new MappingNode(Tag.MAP, pairs, FlowStyle.FLOW);
  }

  String document() {
    var options = new DumperOptions();
    options.setSplitLines(false);
    options.setIndicatorIndent(2);
    options.setIndentWithIndicator(true);
    var text = new StringWriter();
    new Yaml(options).serialize(node(), text);
    return text.toString();
  }
}
