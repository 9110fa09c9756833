package org.overlook.lesson.model;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.node.Code;
import org.commonmark.node.Image;
import org.commonmark.node.Node;
import org.commonmark.node.Text;

/**
 * A table in a stop's text, ready to lay out on a screen or on paper.
 *
 * @param rows the header first; all have the same number of cells
 */
public record MarkdownTable(List<List<TableCell>> rows) {
  private static final int PADDING_LETTERS = 2;
  private static final int DEEPEST = 30;

  /** A picture takes the room of this text. */
  private static final String PICTURE = "as wide as these words";

  public static MarkdownTable of(TableBlock table) {
    return new MarkdownTable(
        children(table)
            .flatMap(MarkdownTable::children)
            .map(row -> children(row).map(TableCell.class::cast).toList())
            .toList());
  }

  /**
   * Each column's share of the table's width. Each gets room for its longest word, and the rest
   * goes to those whose text would wrap. The shares add up to 1.
   *
   * @param lettersAcross about how many letters fit in the table's width
   */
  public List<Double> columnShares(int lettersAcross) {
    int[] least = widths(text -> Stream.of(StringUtils.split(text)));
    int[] wanted = widths(text -> Stream.of(StringUtils.left(text, lettersAcross)));
    int wrapping = IntStream.of(wanted).sum() - IntStream.of(least).sum();
    double spare = Math.max(0, lettersAcross - IntStream.of(least).sum());
    double granted = wrapping > 0 ? Math.min(1, spare / wrapping) : 0;
    double all = IntStream.of(least).sum() + granted * wrapping;
    return IntStream.range(0, least.length)
        .mapToObj(i -> (least[i] + granted * (wanted[i] - least[i])) / all)
        .toList();
  }

  /** In letters, of the longest piece of text in each column. */
  private int[] widths(Function<String, Stream<String>> pieces) {
    return IntStream.range(0, rows.get(0).size())
        .map(
            column ->
                rows.stream()
                    .flatMap(row -> pieces.apply(textOf(row.get(column), 0)))
                    .mapToInt(String::length)
                    .max()
                    .orElse(0))
        .map(letters -> letters + PADDING_LETTERS)
        .toArray();
  }

  private static String textOf(Node node, int depth) {
    if (node instanceof Text text) {
      return text.getLiteral();
    } else if (node instanceof Code code) {
      return code.getLiteral();
    } else if (node instanceof Image || depth > DEEPEST) {
      return PICTURE;
    }
    return children(node).map(child -> textOf(child, depth + 1)).collect(Collectors.joining(" "));
  }

  private static Stream<Node> children(Node node) {
    return Stream.iterate(node.getFirstChild(), Objects::nonNull, Node::getNext);
  }
}
