package org.overlook.lesson.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.node.Paragraph;
import org.junit.jupiter.api.Test;

class MarkdownTableTest {
  @Test
  void aLongNoteWrapsBeforeAShortColumnBreaksItsWords() {
    String markdown = "Unit | Notes\n---|---\nBasalt | " + "and so on ".repeat(20) + "\n| Tuff |";

    var table = MarkdownTable.of((TableBlock) LessonMarkdown.parse(markdown).getFirstChild());

    assertThat(table.rows()).extracting(List::size).containsExactly(2, 2, 2);
    // "Basalt" and its padding are 8 letters of the 32.
    assertThat(table.columnShares(32)).containsExactly(0.25, 0.75);
  }

  @Test
  void aTableTooLargeToLayOutStaysText() {
    String markdown = "a|b\n-|-\n" + "1|2\n".repeat(1_001);

    assertThat(LessonMarkdown.parse(markdown).getFirstChild()).isInstanceOf(Paragraph.class);
  }
}
