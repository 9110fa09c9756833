package org.overlook.lesson.results;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.Path;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.overlook.lesson.edition.Edition;
import org.overlook.lesson.edition.LessonStamp;
import org.overlook.lesson.marking.Grade;
import org.overlook.lesson.model.Lesson;
import org.overlook.lesson.model.Question;

/**
 * Ada has every answer right, and then the lesson, which has no ids, is edited in a text editor.
 */
class EditedLessonTest {
  private static final String TOP = "format: 1\ntitle: Ridges\nterrain: any\nstops:\n";
  private static final String NORTH =
      """
      - title: North
        view: {at: "46.1, -122", altitude: 5 km}
        pins: {at: "46.11, -122", label: X}
        questions:
        - {kind: choice, prompt: "Which rock is hardest?", options: [Granit, Shale], key: Granit}
        - {kind: number, prompt: "How high is it?", unit: m, key: 900 m}
        - {kind: text, prompt: "Why is it straight?", points: 10}
      """;
  private static final String SOUTH =
      """
      - title: South
        view: {at: "45.9, -122", altitude: 5 km}
        questions:
        - {kind: number, prompt: "How high is it?", unit: m, key: 600 m}
      """;
  private static final String LESSON = TOP + NORTH + SOUTH;

  private HomeworkFixture homework;

  @BeforeEach
  void open(@TempDir Path folder) {
    homework = new HomeworkFixture(folder);
  }

  private static HandIn work(String yaml, String... texts) throws IOException {
    Lesson lesson = HomeworkFixture.issued(yaml);
    HandIn work = HandIn.begin("Ada", lesson);
    for (int i = 0; i < texts.length; i++) {
      work =
          work.with(
              ResultsFixture.answer(lesson.questions().get(i).id(), texts[i]), new Edition(lesson));
    }
    return work;
  }

  private static HandIn ada(String yaml) throws IOException {
    return work(yaml, "Granit", "900", "Tilted beds", "600");
  }

  private void giveTheEssayEight(String yaml) throws IOException {
    MarkedFolder marked = homework.mark(yaml);
    marked
        .results()
        .mark(
            marked.marks().rows().get(0), marked.marks().questions().get(2), OptionalDouble.of(8));
  }

  /** Ada's points in each column: "?" where it waits, and "-" where she has no answer. */
  private static String points(MarkTable markTable) {
    MarkTable.Row row = markTable.rows().get(0);
    return markTable.columns().stream()
        .map(
            it ->
                row.waits(it)
                    ? "?"
                    : row.grade(it).map(grade -> MarkTable.figure(grade.points())).orElse("-"))
        .collect(Collectors.joining(" "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      value = {
        "Granit|Granite|1 1 8 1",
        "unit: m|unit: ft|1 1 8 1",
        "straight|straihgt|1 1 8 1",
        "Ridges|Ridgess|1 1 8 1",
        "Granit, Shale|Shale, Granit|1 1 8 1",
        "Granit|Coarse pink rock|? 1 8 1",
        "Shale], key: Granit|Shale, Gneiss], key: Gneiss|? 1 8 1",
        "key: Granit|key: Shale|0 1 8 1",
        "unit: m, key: 900 m|unit: ft, key: 900|1 ? 8 1",
        "Why is it straight|What makes the ridge straight|1 1 ? 1",
        "hardest|softest|? 1 8 1",
        "points: 10|points: 5|1 1 ? 1",
        "kind: text|kind: pin|1 1 - 1 ?"
      })
  void anEditKeepsAMarkOrSaysThatItHasNot(String before, String after, String points)
      throws IOException {
    homework.handIn(ada(LESSON));
    giveTheEssayEight(LESSON);

    MarkedFolder marked =
        homework.mark(
            LESSON
                .replace(before, after)
                .replace("kind: pin, prompt: \"Why is it straight", "kind: pin, prompt: \"Where"));

    assertThat(points(marked.marks())).isEqualTo(points);
    assertThat(marked.changes()).hasSize(points.equals("1 1 8 1") ? 0 : 1);
    assertThat(new String(marked.marks().toCsv(), UTF_8))
        .contains("Granit", "900", "Tilted beds", "600");
    assertThat(points(homework.mark(LESSON).marks()))
        .as("once the edit is undone")
        .isEqualTo("1 1 8 1");
  }

  @Test
  void anOptionThatIsTypedOverWithAnotherIsNotTakenForIt() throws IOException {
    homework.handIn(ada(LESSON));
    Question asked = HomeworkFixture.issued(LESSON).questions().get(0);
    String retyped =
        LESSON
            .replace("format: 1", "format: 2")
            .replace(
                "[Granit, Shale], key: Granit",
                "[{id: %s, text: %%s}, {id: %s, text: %%s}], key: Granit rock"
                    .formatted(asked.optionIdentity(0), asked.optionIdentity(1)));

    assertThat(points(homework.mark(retyped.formatted("Shale rock", "Granit rock")).marks()))
        .startsWith("? ");
    assertThat(points(homework.mark(retyped.formatted("Granit rock", "Shale rock")).marks()))
        .startsWith("1 ");
  }

  @Test
  void aSignIsNoTypo() throws IOException {
    String lesson = LESSON.replace("Granit", "About 200 m");
    homework.handIn(work(lesson, "About 200 m"));

    assertThat(points(homework.mark(lesson.replace("200", "-200")).marks())).isEqualTo("? - - -");
  }

  @Test
  void answersWaitWhenTheirStopsHaveMoved() throws IOException {
    homework.handIn(ada(LESSON));

    assertThat(
            points(
                homework
                    .mark(LESSON.replace("45.9, -122", "45.7, -122").replace("600 m", "400 m"))
                    .marks()))
        .isEqualTo("1 1 ? ?");
    assertThat(points(homework.mark(LESSON.replace("-122\", alt", "-122.03\", alt")).marks()))
        .isEqualTo("? ? ? ?");
  }

  @Test
  void nextWeeksLessonMadeFromACopyLeavesThisWeeksResultsAlone() throws IOException {
    String first = LESSON.replace("format: 1", "format: 2\nid: ridges");
    String second =
        first.replace("Ridges", "Faults").replace("Why is it straight", "Which side moved");
    homework.handIn(ada(first));
    giveTheEssayEight(first);

    assertThat(ada(first).likenessTo(HomeworkFixture.issued(first.replace("Ridges", "Faults"))))
        .isEqualTo(LessonStamp.Likeness.SAME);
    assertThat(ada(first).likenessTo(HomeworkFixture.issued(second)))
        .isEqualTo(LessonStamp.Likeness.UNSURE);
    assertThat(homework.mark(second).results().file())
        .isNotEqualTo(homework.mark(first).results().file());
    assertThat(points(homework.mark(first).marks())).isEqualTo("1 1 8 1");
  }

  @Test
  void workThatIsHandedInAgainUnderAFullerNameIsPointedOut() throws IOException {
    HandIn work = ada(LESSON);
    homework.handIn(work);
    giveTheEssayEight(LESSON);
    homework.handIn(work.withStudent("Ada Lee"));

    assertThat(homework.mark(LESSON).notes())
        .anyMatch(it -> it.contains("marked before under the name \"Ada\""));
  }

  @Test
  void aChangedMarkIsNamedWithItsStudentAndQuestion() throws IOException {
    homework.handIn(ada(LESSON));
    giveTheEssayEight(LESSON);

    assertThat(homework.mark(LESSON.replace("key: 600 m", "key: 700 m")).changes())
        .containsExactly("Ada had 11 and now has 10: Q4 from 1 to 0.");
  }

  @Test
  void theTeacherSettlesWhatWaitsOnceAndForAll() throws IOException {
    homework.handIn(ada(LESSON));
    giveTheEssayEight(LESSON);
    String edited =
        LESSON.replace("Why is it straight?\", points: 10", "What made it?\", points: 5");
    MarkedFolder marked = homework.mark(edited);

    marked.results().acceptSuggestions(marked.marks().rows(), marked.marks().questions().get(2));

    assertThat(points(homework.mark(edited).marks())).isEqualTo("1 1 4 1");
  }

  @Test
  void equalPromptsFollowTheirStopsWhenThoseAreReorderedOrRemoved() throws IOException {
    homework.handIn(work(LESSON, "Shale", "900", "", "1"));

    assertThat(points(homework.mark(TOP + SOUTH + NORTH).marks())).isEqualTo("0 0 1 -");
    assertThat(points(homework.mark(TOP + SOUTH).marks())).isEqualTo("0 ? ?");
  }

  @Test
  void anAnswerAboutAPinThatHasSinceMovedIsNotMarkedWrong() throws IOException {
    homework.handIn(ada(LESSON));

    assertThat(
            points(
                homework.mark(LESSON.replace("46.11", "46.12").replace("900 m", "400 m")).marks()))
        .isEqualTo("1 ? ? 1");
  }

  @Test
  void idsCarryAnswersThroughAnyRewording() throws IOException {
    String named =
        "id: ridges\n"
            + LESSON
                .replace("{kind: choice", "{id: rock, kind: choice")
                .replace("{kind: text", "{id: why, kind: text")
                .replace("[Granit,", "[{id: a, text: Granit},");
    homework.handIn(ada(named));
    giveTheEssayEight(named);

    MarkedFolder marked =
        homework.mark(
            named
                .replace("Granit", "The pink one")
                .replace("Which rock is hardest", "What lasts")
                .replace("Why is it straight", "Explain"));

    assertThat(points(marked.marks())).isEqualTo("1 1 8 1");
    assertThat(marked.changes()).isEmpty();
  }

  @Test
  void anotherLessonWithTheSamePromptsMarksNothing() throws IOException {
    homework.handIn(ada(LESSON));
    giveTheEssayEight(LESSON);

    assertThatIOException()
        .isThrownBy(() -> homework.mark(LESSON.replace("-122", "-110")))
        .withMessageContaining("work on another lesson");
    MarkedFolder nearby = homework.mark(LESSON.replace("Ridges", "Valleys"));
    assertThat(points(nearby.marks())).isEqualTo("? ? ? ?");
    assertThat(nearby.notes()).singleElement().asString().contains("may be another lesson");
    assertThat(points(homework.mark(LESSON).marks())).isEqualTo("1 1 8 1");
  }

  @Test
  void anEssayThatIsHandedInAgainChangedWaitsWithItsOldMark() throws IOException {
    HandIn first = ada(LESSON);
    homework.handIn(first);
    giveTheEssayEight(LESSON);
    Lesson lesson = HomeworkFixture.issued(LESSON);
    Question essay = lesson.questions().get(2);
    homework.handIn(first.with(ResultsFixture.answer(essay.id(), "A fault"), new Edition(lesson)));

    homework.mark(LESSON);

    assertThat(homework.mark(LESSON).marks().rows().get(0).grade(essay))
        .contains(Grade.forTeacher("It was changed after you gave 8 for \"Tilted beds\""));
  }
}
