package org.overlook.lesson.model;

import java.util.List;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;

/**
 * The Markdown of a lesson, as students see it: CommonMark and GitHub's tables, without comments.
 */
public final class LessonMarkdown {
  private static final int MOST_CELLS = 2_000;

  public static final Extension TABLES = TablesExtension.builder().maxCells(MOST_CELLS).build();

  private LessonMarkdown() {}

  /**
   * HTML is shown as it was typed, but for a br tag: that is a table's only way to break a line.
   */
  public static String textOf(HtmlInline html) {
    return html.getLiteral().matches("(?i)<br ?/?>") ? "\n" : html.getLiteral();
  }

  /** Where a table has too many cells to lay out, tables stay text. */
  public static Node parse(String markdown) {
    String shown = MarkdownComments.strip(markdown);
    try {
      return Parser.builder().extensions(List.of(TABLES)).build().parse(shown);
    } catch (IllegalArgumentException tooManyCells) {
      return Parser.builder().build().parse(shown);
    }
  }
}
