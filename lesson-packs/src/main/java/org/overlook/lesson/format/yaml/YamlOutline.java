package org.overlook.lesson.format.yaml;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.events.CollectionStartEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.parser.Parser;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.StreamReader;

/**
 * Where the keys, list items and comments of a valid lesson.yaml lie. Lines and columns count from
 * 0. A comment is found as a # outside every scalar, so the parser runs just as it does when the
 * lesson is read.
 */
final class YamlOutline {
  /**
   * A key with its value, or an item of a list.
   *
   * @param path the keys and the indexes that lead to it, such as stops, 2, title
   * @param column that of a key, or of an item's dash
   */
  record Entry(List<String> path, int line, int column, int lastLine) {}

  /** A comment, from its # on. It is alone if nothing comes before it on its line. */
  record Comment(String text, int line, int column, boolean alone) {}

  private final int[] source;
  private final int[] lineOf;
  private final List<Integer> lineStarts = new ArrayList<>(List.of(0));
  private final BitSet inScalar = new BitSet();
  private final List<Entry> entries = new ArrayList<>();
  private final Parser parser;
  private int contentEnd;

  YamlOutline(String text) {
    source = text.codePoints().toArray();
    lineOf = new int[source.length + 1];
    for (int i = 0; i < source.length; i++) {
      if (source[i] == '\n') {
        lineStarts.add(i + 1);
      }
      lineOf[i + 1] = lineStarts.size() - 1;
    }
    var options = new LoaderOptions();
    options.setCodePointLimit(LessonFile.MOST_BYTES);
    parser = new ParserImpl(new StreamReader(text), options);
    while (!parser.checkEvent(Event.ID.StreamEnd)) {
      if (parser.peekEvent() instanceof NodeEvent) {
        node(List.of());
      } else {
        parser.getEvent();
      }
    }
  }

  /** In the order in which they start. Inside brackets, only those that start a line count. */
  List<Entry> entries() {
    return entries;
  }

  List<Comment> comments() {
    List<Comment> comments = new ArrayList<>();
    int at = 0;
    while (at < source.length) {
      int end = at + 1;
      if (source[at] == '#' && !inScalar.get(at)) {
        end = endOfLine(at);
        String text = new String(source, at, end - at).stripTrailing();
        comments.add(new Comment(text, lineOf[at], column(at), startsLine(at)));
      }
      at = end;
    }
    return comments;
  }

  int indent(int line) {
    int start = lineStarts.get(line);
    int at = start;
    while (at < source.length && (source[at] == ' ' || source[at] == '\t')) {
      at++;
    }
    return at - start;
  }

  private void node(List<String> path) {
    Event event = parser.getEvent();
    if (event instanceof CollectionStartEvent start) {
      for (int i = 0; parser.peekEvent() instanceof NodeEvent; i++) {
        entry(path, start, i);
      }
      Event end = parser.getEvent();
      contentEnd = start.isFlow() ? end.getEndMark().getIndex() : contentEnd;
    } else {
      int from = event.getStartMark().getIndex();
      // The line that has a block's | or > may end in a comment.
      boolean block = event instanceof ScalarEvent text && (text.isLiteral() || text.isFolded());
      contentEnd = event.getEndMark().getIndex();
      inScalar.set(Math.min(contentEnd, block ? endOfLine(from) : from), contentEnd);
    }
  }

  private void entry(List<String> parent, CollectionStartEvent collection, int index) {
    Event first = parser.peekEvent();
    int start = first.getStartMark().getIndex();
    boolean isKey = collection.is(Event.ID.MappingStart);
    String step =
        isKey && first instanceof ScalarEvent key
            ? YamlFields.plain(key.getValue())
            : Integer.toString(index);
    List<String> path = Stream.concat(parent.stream(), Stream.of(step)).toList();
    int place = entries.size();
    if (isKey) {
      node(path);
    }
    node(path);
    if (!collection.isFlow() || startsLine(start)) {
      int line = lineOf[start];
      int column = isKey ? column(start) : indent(line);
      entries.add(place, new Entry(path, line, column, lineOf[Math.max(start, contentEnd - 1)]));
    }
  }

  private int column(int index) {
    return index - lineStarts.get(lineOf[index]);
  }

  private boolean startsLine(int index) {
    return column(index) == indent(lineOf[index]);
  }

  /** YAML ends a line at Unicode's line breaks too. */
  private int endOfLine(int from) {
    int at = from;
    while (at < source.length && "\n\u0085\u2028\u2029".indexOf(source[at]) < 0) {
      at++;
    }
    return at;
  }
}
