package org.overlook.lesson.model;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In these cases ¶ stands for a line break. */
class MarkdownCommentsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          How high?<!-- 2,549 m --> Look.                  | How high? Look.
          <!-- 2,549 m -->¶How high?¶                      | How high?
          One¶<!--¶2,549 m¶¶![](key.png)¶-->¶Two           | One¶¶Two
          One <!-- 2,549 m¶¶or so -->two                   | One two
          <!-- 2,549 m -->     One                         | One
          One<!-- a -->, two<!-- b -- c <!-- d -->         | One, two
          One<!-->, two                                    | One, two
          One<!-- ` --> and `two`                          | One and `two`
          - One <!-- a -->¶- Two                           | - One ¶- Two
          > One¶> <!-- a -->¶> Two                         | > One¶> ¶> Two
          <div>One<!-- a --></div>                         | <div>One</div>
          One¶¶<!-- never closed¶¶Two                      | One
          One¶¶[//]: # (2,549 m)¶¶Two                      | One¶¶¶Two
          One¶[//]: # (2,549 m)¶Two                        | One¶Two
          One¶[//]: # (2,549 m,¶or so)¶Two                 | One¶Two
          [//]: # (2,549 m (8,363 ft))¶One                 | One
          [comment]: <> (a)¶[//]: # "b"¶[//]:#(c)¶One      | One
          [//]: # "2,549 m,¶or so"¶¶One                    | One
          One¶¶[answer]: Rainier                           | One
          ![][a]¶¶[a]: a.png¶[key]: key.png                | ![][a]¶¶[a]: a.png
          """)
  void commentsGo(String markdown, String shown) {
    assertThat(MarkdownComments.strip(markdown.replace('¶', '\n')))
        .isEqualTo(shown.replace('¶', '\n'));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Type `<!-- this -->` first.¶",
        "```¶<!-- this -->¶[//]: # (and this)¶```¶",
        "One¶¶    <!-- this -->¶    [//]: # (and this)¶",
        "- One¶¶  ~~~¶  <!-- this -->¶  ~~~¶",
        "An escaped \\<!-- mark --> is text.",
        "An arrow <!-- that is never closed.",
        "See [the map].¶¶[the map]: https://example.org/#map¶",
        "See [the top].¶¶[the top]: #top¶"
      })
  void codeAndLinksStay(String markdown) {
    String text = markdown.replace('¶', '\n');

    assertThat(MarkdownComments.strip(text)).isEqualTo(text);
  }
}
