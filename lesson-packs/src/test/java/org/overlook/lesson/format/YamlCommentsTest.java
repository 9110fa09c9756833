package org.overlook.lesson.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.overlook.lesson.format.yaml.LessonFile;
import org.overlook.lesson.format.yaml.YamlComments;
import org.overlook.lesson.model.LessonPack;
import org.overlook.lesson.model.Question;
import org.overlook.lesson.model.Stop;

class YamlCommentsTest {
  private static final String VIEW =
      """
          view:
            at: 36.2, -84.3
            altitude: 3000 m
            heading: 0
            pitch: -20
      """;
  private static final String TOP =
      """
      # Written for 9B 🌋
      format: 1
      title: 'Trip # 2' # not the first
      terrain: jacksboro-fault
      stops:
      """;
  private static final String WHICH =
      """
            # Ask this aloud
            - id: which
              kind: choice
              prompt: Which?
              options:
                - Steep  #1 choice
                - Flat
              key:
                answer: Steep
                # explanation: to do
      """;
  private static final String WHY =
      """
            - id: why # never change it
              kind: text
              prompt: Why?
      """;
  private static final String RIDGE =
      "  # Five minutes\n  - title: Ridge\n"
          + VIEW
          + "    text: | # from the guidebook\n      # A heading\n      Look.\n    questions:\n";
  private static final String GAP = "  - title: Gap\n" + VIEW + "    # hold: 5 s\n";
  private static final String END = "# The end\n";
  private static final String YAML = TOP + RIDGE + WHICH + WHY + GAP + END;

  private static LessonPack packOf(String yaml) throws IOException {
    LessonFile file = LessonFixtures.parse(yaml);
    return new LessonPack(file.whole(yaml), file.keys(), Map.of());
  }

  private static String saved(String yaml, UnaryOperator<List<Stop>> edit) throws IOException {
    LessonPack before = packOf(yaml);
    LessonPack after =
        before.withLesson(before.lesson().withStops(edit.apply(before.lesson().stops())));
    YamlComments comments =
        YamlComments.read(yaml.getBytes(UTF_8), before).following(before, after);
    return new String(comments.addTo(LessonFile.write(after, false)), UTF_8);
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n"})
  void eachCommentIsSavedWhereItWas(String lineEnd) throws IOException {
    assertThat(saved(YAML.replace("\n", lineEnd), stops -> stops)).isEqualTo(YAML);
  }

  @Test
  void theyMoveWithTheirStop() throws IOException {
    assertThat(saved(YAML, stops -> List.of(stops.get(1), stops.get(0))))
        .isEqualTo(TOP + GAP + RIDGE + WHICH + WHY + END);
  }

  @Test
  void theyStayWithAStopThatIsRewordedAndAQuestionThatIsMovedAndReworded() throws IOException {
    String saved =
        saved(
            YAML,
            stops -> {
              Question which = stops.get(0).questions().get(0);
              Question how =
                  new Question("why", Question.Kind.TEXT, "How?", 1, List.of(), "", List.of());
              return List.of(
                  stops.get(0).withTitle("Crest").withQuestions(List.of(how, which)), stops.get(1));
            });

    assertThat(saved)
        .isEqualTo(
            TOP
                + RIDGE.replace("Ridge", "Crest")
                + WHY.replace("Why?", "How?")
                + WHICH
                + GAP
                + END);
  }

  @Test
  void theyGoWithAStopThatIsDeletedAndDoNotPassToOneThatIsAdded() throws IOException {
    assertThat(saved(YAML, stops -> stops.subList(1, 2))).isEqualTo(TOP + GAP + END);
    assertThat(
            saved(
                YAML, stops -> List.of(stops.get(1).withTitle("New"), stops.get(0), stops.get(1))))
        .isEqualTo(TOP + "  - title: New\n" + VIEW + RIDGE + WHICH + WHY + GAP + END);
  }

  @Test
  void shortFormsAndKeysThatAreNotWrittenKeepTheirComments() throws IOException {
    String typed =
        """
        format: 1
        terrain: jacksboro-fault
        Stops:
          Title: Ridge # a list of one
          view: 36.2, -84.3, 3000, 0, -20 # on one line
          questions:
          - {id: a, kind: text, prompt: A} # in braces
          - id: b
            kind: text
            prompt: B
            points: 1 # the usual
        """;

    assertThat(saved(typed, stops -> stops))
        .contains(
            "  - title: Ridge # a list of one\n",
            "    view: # on one line\n",
            "      - id: a # in braces\n",
            "      # the usual\n      - id: b\n");
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4, 5})
  void commentsAnywhereInTheWholeFormatAreAllKeptAndChangeNothing(long seed) throws IOException {
    String plain =
        new String(
                LessonFixtures.unzip(Files.readAllBytes(LessonFixtures.versionOne()))
                    .get("lesson.yaml"),
                UTF_8)
            .replace("text-file:", "text:");
    var random = new Random(seed);
    var typed = new StringBuilder();
    List<String> comments = new ArrayList<>();
    for (String line : plain.lines().toList()) {
      typed.append(line);
      if (!line.contains("cut off*")) {
        comments.add("# <" + comments.size() + ">");
        boolean beside = line.endsWith("|") || random.nextBoolean();
        typed
            .append(beside ? " " : "\n" + " ".repeat(random.nextInt(12)))
            .append(comments.get(comments.size() - 1));
      }
      typed.append('\n');
    }

    String once = saved(typed.toString(), stops -> stops);
    String twice = saved(once, stops -> stops);

    for (String saved : List.of(once, twice)) {
      assertThat(packOf(saved)).isEqualTo(packOf(plain));
      comments.forEach(comment -> assertThat(saved).containsOnlyOnce(comment));
    }
  }
}
