package org.overlook.lesson.report.paper;

import com.lowagie.text.Chunk;
import com.lowagie.text.Paragraph;
import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.ListBlock;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;
import org.overlook.lesson.model.MarkdownComments;

/**
 * Markdown as paragraphs. HTML stays text, and an image is its description. A paragraph that starts
 * "On screen" is left out, with any list that it introduces.
 */
final class Prose {
  private static final float INDENT = 14;
  private static final int DEEPEST = 40;

  private final Type type;
  private final List<Paragraph> paragraphs = new ArrayList<>();
  private String bullet = "";

  private Prose(Type type) {
    this.type = type;
  }

  static List<Paragraph> of(String markdown, Type type) {
    var prose = new Prose(type);
    boolean forScreen = false;
    for (Node part :
        children(Parser.builder().build().parse(MarkdownComments.strip(markdown)), 0)) {
      forScreen = isForScreen(part) || (forScreen && part instanceof ListBlock);
      if (!forScreen) {
        prose.block(part, 0, 1);
      }
    }
    return prose.paragraphs;
  }

  private static boolean isForScreen(Node node) {
    return node instanceof org.commonmark.node.Paragraph
        && node.getFirstChild() instanceof Text text
        && text.getLiteral().matches("(?s)On screen[,:].*");
  }

  private void block(Node node, int indents, int depth) {
    if (node instanceof org.commonmark.node.Paragraph || node instanceof Heading) {
      inline(node, start(indents), node instanceof Heading, false, depth);
    } else if (node instanceof FencedCodeBlock code) {
      start(indents).add(chunk(code.getLiteral().stripTrailing(), Type.Face.CODE));
    } else if (node instanceof IndentedCodeBlock code) {
      start(indents).add(chunk(code.getLiteral().stripTrailing(), Type.Face.CODE));
    } else if (node instanceof HtmlBlock html) {
      start(indents).add(chunk(html.getLiteral(), Type.Face.PLAIN));
    } else {
      int number =
          node instanceof OrderedList list
              ? Objects.requireNonNullElse(list.getMarkerStartNumber(), 1)
              : 0;
      for (Node child : children(node, depth)) {
        if (child instanceof ListItem) {
          bullet = node instanceof OrderedList ? number++ + ". " : "•  ";
        }
        block(
            child,
            node instanceof ListBlock || node instanceof BlockQuote ? indents + 1 : indents,
            depth + 1);
      }
    }
  }

  private Paragraph start(int indents) {
    Paragraph paragraph = type.body(bullet);
    paragraph.setIndentationLeft(INDENT * Math.min(indents, 10));
    paragraph.setFirstLineIndent(-chunk(bullet, Type.Face.PLAIN).getWidthPoint());
    paragraph.setSpacingAfter(bullet.isEmpty() ? 5 : 2);
    bullet = "";
    paragraphs.add(paragraph);
    return paragraph;
  }

  private void inline(Node node, Paragraph into, boolean bold, boolean italic, int depth) {
    Type.Face upright = bold ? Type.Face.BOLD : Type.Face.PLAIN;
    Type.Face leaning = bold ? Type.Face.BOLD_ITALIC : Type.Face.ITALIC;
    Type.Face face = italic ? leaning : upright;
    if (node instanceof Text text) {
      into.add(chunk(text.getLiteral(), face));
    } else if (node instanceof Code code) {
      into.add(chunk(code.getLiteral(), Type.Face.CODE));
    } else if (node instanceof HtmlInline html) {
      into.add(chunk(html.getLiteral(), face));
    } else if (node instanceof SoftLineBreak || node instanceof HardLineBreak) {
      into.add(chunk(node instanceof SoftLineBreak ? " " : "\n", face));
    }
    for (Node child : children(node, depth)) {
      inline(
          child,
          into,
          bold || node instanceof StrongEmphasis,
          italic || node instanceof Emphasis,
          depth + 1);
    }
    if (node instanceof Link link && !into.getContent().endsWith(link.getDestination())) {
      into.add(chunk(" (" + link.getDestination() + ")", face));
    }
  }

  private Chunk chunk(String text, Type.Face face) {
    return type.chunk(text, face, Type.BODY, Color.BLACK);
  }

  private static List<Node> children(Node node, int depth) {
    if (depth > DEEPEST) {
      throw new IllegalArgumentException(
          "A stop's text has lists or quotes nested too deeply to print.");
    }
    return Stream.iterate(node.getFirstChild(), Objects::nonNull, Node::getNext).toList();
  }
}
