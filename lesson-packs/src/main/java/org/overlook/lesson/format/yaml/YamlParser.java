package org.overlook.lesson.format.yaml;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.AliasEvent;
import org.yaml.snakeyaml.events.CollectionStartEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.parser.Parser;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.ReaderException;
import org.yaml.snakeyaml.reader.StreamReader;

/** Builds {@link YamlNode}s from the parser's events, so that no tag ever makes an object. */
final class YamlParser {
  private static final int DEEPEST = 20;

  /** The most characters and items in a file, with every alias expanded. */
  private static final long MOST_EXPANDED_SIZE = LessonFile.MOST_BYTES;

  private record Anchored(YamlNode item, long weight) {}

  private final int[] source;
  private final Parser parser;
  private final Map<String, Anchored> anchors = new HashMap<>();
  private final List<Problem> problems;
  private long expandedSize;

  private YamlParser(String text, List<Problem> problems) {
    var options = new LoaderOptions();
    options.setCodePointLimit(LessonFile.MOST_BYTES);
    this.source = text.codePoints().toArray();
    this.parser = new ParserImpl(new StreamReader(text), options);
    this.problems = problems;
  }

  static YamlNode parse(String text, List<Problem> problems) {
    try {
      return new YamlParser(SyntaxErrors.withoutFence(text), problems).document();
    } catch (MarkedYAMLException e) {
      throw SyntaxErrors.explain(e, text);
    } catch (ReaderException e) {
      String before = text.substring(0, Math.max(0, text.indexOf(e.getCodePoint())));
      throw new YamlValueException(
          1 + StringUtils.countMatches(before, '\n'),
          "This line holds a control character, U+%04X. Delete it.".formatted(e.getCodePoint()));
    } catch (YAMLException | NumberFormatException e) {
      throw new YamlValueException(1, "This is not YAML: " + e.getMessage());
    }
  }

  private YamlNode document() {
    YamlNode root = new YamlNode.Text(1, "", YamlNode.Style.PLAIN);
    while (!parser.checkEvent(Event.ID.StreamEnd)) {
      if (parser.peekEvent() instanceof NodeEvent) {
        YamlNode next = yamlNode(0);
        if (root.isAbsent()) {
          root = next;
        } else if (!next.isAbsent()) {
          throw new YamlValueException(
              next.line(), "A second document starts here. Delete the --- above it.");
        }
      } else {
        parser.getEvent();
      }
    }
    return root;
  }

  private YamlNode yamlNode(int depth) {
    var event = (NodeEvent) parser.getEvent();
    int line = event.getStartMark().getLine() + 1;
    if (depth > DEEPEST) {
      throw new YamlValueException(line, "This is nested more than " + DEEPEST + " deep.");
    }
    if (event instanceof AliasEvent) {
      Anchored known = anchors.get(event.getAnchor());
      if (known == null) {
        throw new YamlValueException(line, "Text that starts with * needs quotes round it.");
      }
      addSize(known.weight(), line);
      return known.item();
    }
    long before = expandedSize;
    addSize(1, line);
    YamlNode yamlNode =
        event instanceof CollectionStartEvent start
            ? collection(start, line, depth)
            : scalar((ScalarEvent) event, line);
    if (event.getAnchor() != null) {
      anchors.put(event.getAnchor(), new Anchored(yamlNode, expandedSize - before));
    }
    return yamlNode;
  }

  private YamlNode scalar(ScalarEvent event, int line) {
    refuseTag(event.getTag(), line);
    addSize(event.getValue().length(), line);
    if (event.isPlain() && follows(event.getEndMark()).matches("(?s) #\\d.*")) {
      problems.add(
          Problem.at(line, "YAML drops what follows \" #\" as a comment. Put the text in quotes."));
    }
    boolean block = event.isLiteral() || event.isFolded();
    return new YamlNode.Text(
        line,
        event.getValue(),
        event.isPlain()
            ? YamlNode.Style.PLAIN
            : block ? YamlNode.Style.BLOCK : YamlNode.Style.QUOTED);
  }

  private YamlNode collection(CollectionStartEvent start, int line, int depth) {
    refuseTag(start.getTag(), line);
    YamlNode yamlNode =
        start.is(Event.ID.SequenceStart)
            ? new YamlNode.Items(line, items(start.isFlow(), line, depth))
            : pairs(start.isFlow(), line, depth);
    parser.getEvent();
    return yamlNode;
  }

  /** In [1,200 m, 1,500 m] the commas without a space are part of the numbers. */
  private List<YamlNode> items(boolean flow, int line, int depth) {
    List<YamlNode> split = new ArrayList<>();
    List<YamlNode> joined = new ArrayList<>();
    boolean inNumber = false;
    boolean spaced = false;
    boolean thousands = false;
    while (!parser.checkEvent(Event.ID.SequenceEnd)) {
      String after = flow ? follows(parser.peekEvent().getEndMark()) : "";
      YamlNode yamlNode = yamlNode(depth + 1);
      split.add(yamlNode);
      joined.add(inNumber ? join(joined.remove(joined.size() - 1), ",", yamlNode) : yamlNode);
      inNumber =
          after.matches("(?s),\\d.*")
              && yamlNode instanceof YamlNode.Text text
              && text.style() == YamlNode.Style.PLAIN
              && text.value().matches(".*(?<![\\d.])\\d{1,3}");
      thousands |= inNumber && after.matches("(?s),\\d{3}[^\\d.].*");
      spaced |= after.matches("(?s),\\s.*");
    }
    if (thousands && !spaced) {
      problems.add(
          Problem.at(
              line,
              "Inside [ ], a comma may part two items or mark thousands. Put a space after it, or"
                  + " quotes round the number."));
    }
    return spaced ? joined : split;
  }

  /** In {at: 46.2, -122.1} what follows the comma has no colon, so it is part of the value. */
  private YamlNode pairs(boolean flow, int line, int depth) {
    List<YamlNode.Pair> pairs = new ArrayList<>();
    List<YamlNode.Pair> merged = new ArrayList<>();
    while (!parser.checkEvent(Event.ID.MappingEnd)) {
      Event next = parser.peekEvent();
      if (!(yamlNode(depth + 1) instanceof YamlNode.Text key)) {
        throw new YamlValueException(line, "Text that starts with [ or { needs quotes round it.");
      }
      YamlNode value = yamlNode(depth + 1);
      if (key.value().equals("<<") && value instanceof YamlNode.Pairs other) {
        merged.addAll(other.pairs());
        merged.addAll(other.merged());
      } else if (flow
          && value.isAbsent()
          && !pairs.isEmpty()
          && !follows(next.getEndMark()).stripLeading().startsWith(":")) {
        YamlNode.Pair last = pairs.remove(pairs.size() - 1);
        String comma = source[next.getStartMark().getIndex() - 1] == ',' ? "," : ", ";
        pairs.add(new YamlNode.Pair(last.key(), join(last.value(), comma, key)));
      } else {
        pairs.add(new YamlNode.Pair(key, value));
      }
    }
    return new YamlNode.Pairs(line, pairs, merged);
  }

  private YamlNode join(YamlNode first, String comma, YamlNode second) {
    if (first instanceof YamlNode.Text start && second instanceof YamlNode.Text rest) {
      addSize(start.value().length(), first.line());
      return new YamlNode.Text(start.line(), start.value() + comma + rest.value(), start.style());
    }
    throw new YamlValueException(
        second.line(), "A key and a colon are missing after a comma here.");
  }

  private String follows(Mark mark) {
    int from = Math.min(mark.getIndex(), source.length);
    return new String(source, from, Math.min(6, source.length - from));
  }

  private void addSize(long more, int line) {
    expandedSize += more;
    if (expandedSize > MOST_EXPANDED_SIZE) {
      throw new YamlValueException(
          line, "With its aliases written out, this is too large for a lesson.");
    }
  }

  private static void refuseTag(@Nullable String tag, int line) {
    if (tag != null) {
      throw new YamlValueException(
          line, "A lesson has no YAML tags. If this is text that starts with !, put it in quotes.");
    }
  }
}
