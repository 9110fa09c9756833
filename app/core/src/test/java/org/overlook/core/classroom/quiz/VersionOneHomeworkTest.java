package org.overlook.core.classroom.quiz;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.overlook.lesson.catalog.BundledTerrain;
import org.overlook.lesson.format.PackFiles;
import org.overlook.lesson.marking.LessonMarker;
import org.overlook.lesson.model.Lesson;
import org.overlook.lesson.model.LessonPack;
import org.overlook.lesson.model.LessonSite;
import org.overlook.lesson.results.HandIn;
import org.overlook.lesson.results.MarkTable;
import org.overlook.lesson.results.MarkedFolder;
import org.overlook.lesson.results.Results;
import org.overlook.lesson.results.ResultsFolder;

/**
 * Every release must open the files in version-1, so never change them. In them Zoë has every
 * answer right and 8 of 10 for her essay from the teacher, and Al has two wrong and an essay that
 * waits.
 */
class VersionOneHomeworkTest {
  private static LessonSite site;

  @TempDir private Path home;

  @BeforeAll
  static void load() {
    site = LessonSite.of(BundledTerrain.JACKSBORO_FAULT.load());
  }

  @BeforeEach
  void copy() throws Exception {
    FileUtils.copyDirectory(new File(getClass().getResource("version-1").toURI()), home.toFile());
  }

  private LessonPack edited(UnaryOperator<String> edit) throws IOException {
    Path yaml = home.resolve("lesson/lesson.yaml");
    return PackFiles.read(Files.writeString(yaml, edit.apply(Files.readString(yaml))));
  }

  private MarkedFolder mark(LessonPack pack, String results) throws IOException {
    return MarkedFolder.of(
        home.resolve("hand-ins"),
        pack,
        new LessonMarker(site).grader(pack),
        new ResultsFolder(home.resolve(results)),
        () -> {});
  }

  /** Each student's points: "?" where an answer waits, and "-" where there is none. */
  private static List<String> points(MarkTable markTable) {
    return markTable.rows().stream()
        .map(
            row ->
                markTable.columns().stream()
                    .map(
                        it ->
                            row.waits(it)
                                ? "?"
                                : row.grade(it)
                                    .map(grade -> MarkTable.figure(grade.points()))
                                    .orElse("-"))
                    .collect(Collectors.joining(" ")))
        .toList();
  }

  @Test
  void savedHomeworkOpensWhole() throws IOException {
    Lesson lesson = edited(it -> it).lesson();
    HomeworkFolder folder = HomeworkFolder.read(home.resolve("homework"), lesson);

    Homework zoe = folder.resume(folder.begun().get(0));

    assertThat(zoe.work()).extracting(HandIn::student, HandIn::stop).containsExactly("Zoë", 1);
    assertThat(lesson.questions())
        .map(it -> MarkTable.inWords(zoe.questionState(it.id()).given().orElseThrow()))
        .containsExactly("Sandstne", "905", "The beds are tilted.", "590", "36.25050 N 84.22000 W");
  }

  @Test
  void resultsOpenWholeAndMarkingAgainChangesNothing() throws IOException {
    Path file = home.resolve("results/homework.results");
    assertThat(points(Results.open(file).markTable())).containsExactly("0 0 ? - -", "1 1 8 1 1");

    MarkedFolder marked = mark(edited(it -> it), "results");

    assertThat(points(marked.marks())).containsExactly("0 0 ? - -", "1 1 8 1 1");
    assertThat(marked.changes()).isEmpty();
    assertThat(marked.notes()).isEmpty();
    assertThat(Files.readAllLines(file).get(0)).contains("\"version\":2");
  }

  /**
   * Results from before the edit know the old wording. Without them, only the answers' text is
   * known.
   */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Sandstne|Sandstone|1 1 8 1 1|1 1 ? 1 1",
        "Sandstne|Quartzite|? 1 8 1 1|? 1 ? 1 1",
        "unit: m|unit: ft|1 1 8 1 1|1 ? ? ? 1",
        "so straight|a straight line|1 1 ? 1 1|1 1 ? 1 1",
        "Which rock holds|What holds|? 1 8 1 1|? 1 ? 1 1",
        "points: 10|points: 5|1 1 ? 1 1|1 1 ? 1 1",
        "title: Ridges|title: Valleys|? ? ? ? ?|? ? ? ? ?"
      })
  void oldHandInsAreNeverZeroedOrDroppedByAnEdit(
      String before, String after, String withResults, String without) throws IOException {
    LessonPack pack = edited(it -> it.replace(before, after));

    assertThat(points(mark(pack, "results").marks())).endsWith(withResults);
    assertThat(points(mark(pack, "none").marks())).endsWith(without);
  }

  @Test
  void oldAnswersToEqualPromptsWaitOnceTheirStopsAreReordered() throws IOException {
    LessonPack pack =
        edited(
            it -> it.replaceFirst("(?s)(  - title: The north.*)(  - title: The south.*)", "$2$1"));

    assertThat(points(mark(pack, "results").marks())).endsWith("? 1 1 ? 8");
  }
}
