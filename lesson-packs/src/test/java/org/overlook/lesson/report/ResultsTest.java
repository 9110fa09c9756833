package org.overlook.lesson.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.tuple;
import static org.overlook.lesson.report.Classwork.FIRST;
import static org.overlook.lesson.report.Classwork.LESSON;
import static org.overlook.lesson.report.Classwork.SECOND;
import static org.overlook.lesson.report.Classwork.ZOE;
import static org.overlook.lesson.report.Classwork.answer;

import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.overlook.lesson.quiz.Grade;

class ResultsTest {
  @TempDir Path folder;
  private Results results;

  @BeforeEach
  void start() throws IOException {
    results = Results.create(folder, LESSON, Classwork::grade);
  }

  private Marks reopened() throws IOException {
    return Results.open(results.file()).marks();
  }

  private double total() throws IOException {
    Marks marks = reopened();
    assertThat(marks).isEqualTo(results.marks());
    return marks.total(marks.rows().get(0));
  }

  @Test
  void aLaterAnswerReplacesAnEarlierOneAndItsHandMark() throws IOException {
    results.record(ZOE, answer("a", "no"));
    results.override("1", "a", OptionalDouble.of(0.5));
    results.record(ZOE, answer("a", "no"));
    assertThat(total()).isEqualTo(0.5);

    results.record(new Pupil("1", "Zoë M"), answer("a", "yes"));

    assertThat(total()).isEqualTo(2);
    assertThat(reopened().rows()).extracting(it -> it.student().name()).containsExactly("Zoë M");
  }

  @Test
  void aHandMarkCanBeTakenBackButNotExceedTheQuestion() throws IOException {
    results.record(ZOE, answer("a", "yes"));
    results.override("1", "a", OptionalDouble.of(0));
    results.override("1", "b", OptionalDouble.of(3));
    assertThat(total()).isEqualTo(3);

    results.override("1", "a", OptionalDouble.empty());

    assertThatIllegalArgumentException()
        .isThrownBy(() -> results.override("1", "a", OptionalDouble.of(2.5)))
        .withMessage("Give from 0 to 2 points.");
    assertThatIllegalArgumentException().isThrownBy(() -> results.record(ZOE, answer("c", "yes")));
    assertThat(total()).isEqualTo(5);
  }

  @Test
  void aRecordCutOffAtAnyByteSpoilsNeitherThoseBeforeNorAfter() throws IOException {
    results.record(ZOE, answer("a", "yes"));
    int before = (int) Files.size(results.file());
    results.record(ZOE, answer("b", "Érosion\n🌋"));
    byte[] whole = Files.readAllBytes(results.file());

    for (int length = before; length < whole.length; length++) {
      Files.write(results.file(), Arrays.copyOf(whole, length));
      Results.resume(results.file(), LESSON, Classwork::grade)
          .record(new Pupil("2", "Al"), answer("a", "no"));

      assertThat(reopened().rows())
          .extracting(it -> it.student().name(), it -> it.entries().keySet())
          .containsExactly(tuple("Al", Set.of("a")), tuple("Zoë", Set.of("a")));
    }
  }

  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void resultsThatAreOutOfReachAreNotStartedAfresh() throws IOException {
    Path link = Files.createSymbolicLink(folder.resolve("share"), folder.resolve("unmounted"));

    assertThatIOException()
        .isThrownBy(
            () ->
                Results.resume(
                    link.resolve("old.results"), LESSON, answer -> Grade.forTeacher("")));
  }

  @Test
  void anAnswerThatCannotBeSavedIsRefusedAndHarmsNothing() throws IOException {
    results.record(ZOE, answer("a", "yes"));
    Path aside = Files.move(results.file(), folder.resolve("aside"));
    assertThatIOException()
        .isThrownBy(() -> results.record(ZOE, answer("a", "no")))
        .withMessageContaining("moved or deleted");
    Files.createDirectory(results.file());
    assertThatIOException()
        .isThrownBy(() -> results.record(ZOE, answer("a", "no")))
        .withMessageContaining("full or read-only");

    Files.move(aside, results.file(), StandardCopyOption.REPLACE_EXISTING);

    assertThat(total()).isEqualTo(2);
  }

  @Test
  void manyThreadsLoseNothing() throws Exception {
    ExecutorService threads = Executors.newFixedThreadPool(8);
    List<Callable<Grade>> answers =
        IntStream.range(0, 100)
            .<Callable<Grade>>mapToObj(
                i ->
                    () ->
                        results.record(
                            new Pupil("s" + i / 2, "Sam"), answer(i % 2 == 0 ? "a" : "b", "yes")))
            .toList();
    threads.invokeAll(answers);
    threads.shutdown();

    assertThat(reopened().rows()).hasSize(50).allMatch(row -> row.entries().size() == 2);
  }

  @Test
  void anyTextSurvives() throws IOException {
    String odd = "\"}\n\r\0 🌋 half \ud83c";
    results.record(ZOE, answer("b", odd));

    assertThat(reopened().answersTo(SECOND)).containsExactly(answer("b", odd));
  }

  @Test
  void theSpreadsheetHasTotalsAndAccents() throws IOException {
    results.record(ZOE, answer("a", "yes"));
    results.record(ZOE, answer("b", "Ice, \"mostly\""));
    results.record(new Pupil("2", "Émile"), answer("b", "Wind"));
    results.override("2", "b", OptionalDouble.of(1.5));

    assertThat(reopened().toCsv()).startsWith(0xef, 0xbb, 0xbf);
    assertThat(cells())
        .containsExactly(
            List.of(
                "Student",
                "Total",
                "Out of",
                "To mark",
                "Q1 points",
                "Q2 points",
                "Q1 answer: Is it steep?",
                "Q2 answer: =Why?"),
            List.of("Émile", "1.5", "5", "0", "", "1.5", "", "Wind"),
            List.of("Zoë", "2", "5", "1", "2", "", "yes", "Ice, \"mostly\""));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      value = {
        "=1+1|'=1+1",
        "+1|'+1",
        "-1+1|'-1+1",
        "@SUM(A1)|'@SUM(A1)",
        "~\t =1~|'=1",
        "＝1|'＝1",
        "a;=1|a;'=1",
        "~a\r\n=1~|a =1"
      })
  void noNameOrAnswerBecomesAFormula(String typed, String cell) throws IOException {
    results.record(new Pupil("1", typed), answer("b", typed));

    assertThat(cells().get(1)).startsWith(cell).endsWith(cell);
  }

  private List<List<String>> cells() throws IOException {
    return new CsvMapper()
        .enable(CsvParser.Feature.WRAP_AS_ARRAY)
        .readerForListOf(List.class)
        .readValue(new String(reopened().toCsv(), UTF_8).substring(1));
  }

  @Test
  void theArchiveListsWhatOpensAndNamesWhatDoesNot() throws IOException {
    Files.writeString(folder.resolve("empty.results"), "");
    Files.writeString(
        folder.resolve("new.results"), "{\"format\":\"overlook results\",\"version\":2}");

    Archive.Listing listing = new Archive(folder).list();

    assertThat(listing.results())
        .extracting(it -> it.marks().questions())
        .containsExactly(List.of(FIRST, SECOND));
    assertThat(listing.troubles())
        .containsExactlyInAnyOrder(
            "empty.results is not an Overlook results file.",
            "new.results was saved by a newer Overlook. Update Overlook to open it.");
  }
}
