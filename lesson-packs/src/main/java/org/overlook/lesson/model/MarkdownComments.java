package org.overlook.lesson.model;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Image;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.LinkReferenceDefinition;
import org.commonmark.node.Node;
import org.commonmark.node.SourceSpan;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/**
 * Takes an author's notes out of Markdown: HTML comments, and link definitions that nothing uses,
 * such as {@code [//]: # (a note)}. What looks like a comment inside code is kept.
 */
public final class MarkdownComments {
  private static final Parser PARSER =
      Parser.builder().includeSourceSpans(IncludeSourceSpans.BLOCKS_AND_INLINES).build();
  private static final Pattern OPENING =
      Pattern.compile("(?m)(?<lineStart>^ {0,3})?(?<!\\\\)(?<mark><!--)");

  /**
   * CommonMark shows such a line as text when it follows a paragraph or has brackets in its note,
   * but its author meant it to be hidden.
   */
  private static final Pattern NOTE_LINE =
      Pattern.compile(
          "(?m)^[\\h>]*+\\[[^]\\n]*+]:\\h*+(#|<>)(\\h*+\\([^()]*+\\)\\h*$|[\\h(].*$|$)\\R?");

  private MarkdownComments() {}

  /** Text with no comment is given back as it is. */
  public static String strip(String markdown) {
    String stripped = withoutNotes(withoutHtmlComments(markdown));
    return stripped.equals(markdown)
        ? markdown
        : stripped.replaceFirst("^\\s*\\n", "").stripTrailing();
  }

  /** A comment may span paragraphs. One that starts a line and is never closed runs to the end. */
  private static String withoutHtmlComments(String markdown) {
    if (!markdown.contains("<!--")) {
      return markdown;
    }
    BitSet code = codeIn(nodes(markdown));
    var hidden = new BitSet();
    int lastClosing = markdown.lastIndexOf("-->");
    Matcher opening = OPENING.matcher(markdown);
    while (opening.find()) {
      int start = opening.start("mark");
      boolean startsLine = opening.group("lineStart") != null;
      boolean closed = lastClosing >= start + 2;
      if (!code.get(start) && !hidden.get(start) && (closed || startsLine)) {
        int end = closed ? markdown.indexOf("-->", start + 2) + 3 : markdown.length();
        // Spaces left at the start of a line could turn the rest of it into code.
        while (startsLine && markdown.startsWith(" ", end)) {
          end++;
        }
        hidden.set(start, end);
      }
    }
    return without(markdown, hidden);
  }

  private static String withoutNotes(String markdown) {
    if (!markdown.contains("]:")) {
      return markdown;
    }
    List<Node> nodes = nodes(markdown);
    BitSet code = codeIn(nodes);
    var hidden = new BitSet();
    NOTE_LINE
        .matcher(markdown)
        .results()
        .filter(line -> !code.get(line.start(1)))
        .forEach(line -> hidden.set(line.start(), line.end()));
    Set<String> linked = new HashSet<>();
    for (Node node : nodes) {
      if (node instanceof Link link) {
        linked.add(link.getDestination());
      } else if (node instanceof Image image) {
        linked.add(image.getDestination());
      }
    }
    for (Node node : nodes) {
      if (node instanceof LinkReferenceDefinition definition
          && !linked.contains(definition.getDestination())) {
        mark(node, hidden);
      }
    }
    return without(markdown, hidden);
  }

  /**
   * All nodes, in the order of the text. It uses no recursion, which deeply nested text would
   * overflow.
   */
  static List<Node> nodes(String markdown) {
    List<Node> nodes = new ArrayList<>();
    Deque<Node> toVisit = new ArrayDeque<>(List.of(PARSER.parse(markdown)));
    while (!toVisit.isEmpty()) {
      Node node = toVisit.pop();
      nodes.add(node);
      for (Node child = node.getLastChild(); child != null; child = child.getPrevious()) {
        toVisit.push(child);
      }
    }
    return nodes;
  }

  private static BitSet codeIn(List<Node> nodes) {
    var code = new BitSet();
    nodes.stream()
        .filter(
            it ->
                it instanceof Code
                    || it instanceof FencedCodeBlock
                    || it instanceof IndentedCodeBlock)
        .forEach(it -> mark(it, code));
    return code;
  }

  private static void mark(Node node, BitSet characters) {
    for (SourceSpan span : node.getSourceSpans()) {
      characters.set(span.getInputIndex(), span.getInputIndex() + span.getLength());
    }
  }

  private static String without(String text, BitSet hidden) {
    var kept = new StringBuilder();
    for (int i = hidden.nextClearBit(0); i < text.length(); i = hidden.nextClearBit(i + 1)) {
      kept.append(text.charAt(i));
    }
    return kept.toString();
  }
}
