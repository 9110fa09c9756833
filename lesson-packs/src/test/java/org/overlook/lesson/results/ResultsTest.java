package org.overlook.lesson.results;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.tuple;
import static org.overlook.lesson.results.ResultsFixture.FIRST;
import static org.overlook.lesson.results.ResultsFixture.LESSON;
import static org.overlook.lesson.results.ResultsFixture.SECOND;
import static org.overlook.lesson.results.ResultsFixture.ZOE;
import static org.overlook.lesson.results.ResultsFixture.answer;

import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.ArrayList;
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
import org.overlook.lesson.marking.Grade;

class ResultsTest {
  @TempDir Path folder;
  private Results results;

  @BeforeEach
  void start() throws IOException {
    results = Results.create(folder, LESSON);
  }

  private MarkTable reopened() throws IOException {
    return Results.open(results.file()).markTable();
  }

  private double total() throws IOException {
    MarkTable markTable = reopened();
    assertThat(markTable).isEqualTo(results.markTable());
    return markTable.total(markTable.rows().get(0));
  }

  @Test
  void anAnswerThatChangesAfterItWasMarkedWaitsAndTheRowKeepsItsName() throws IOException {
    ResultsFixture.record(results, ZOE, answer("a", "no"));
    ResultsFixture.mark(results, "1", FIRST, 0.5);
    ResultsFixture.record(results, ZOE, answer("a", "no"));
    assertThat(total()).isEqualTo(0.5);

    ResultsFixture.record(results, new StudentRecord("1", "Zoë M"), answer("a", "yes"));

    assertThat(reopened().rows().get(0).grade(FIRST))
        .contains(Grade.forTeacher("It was changed after you gave 0.5 for \"no\""));
    results.acceptSuggestions(results.markTable().rows(), FIRST);
    assertThat(total()).isEqualTo(2);
    assertThat(reopened().rows()).extracting(it -> it.student().name()).containsExactly("Zoë");
  }

  @Test
  void aHandMarkCanBeTakenBackButNotExceedTheQuestion() throws IOException {
    ResultsFixture.record(results, ZOE, answer("a", "yes"));
    ResultsFixture.mark(results, "1", FIRST, 0);
    ResultsFixture.mark(results, "1", SECOND, 3);
    assertThat(total()).isEqualTo(3);

    ResultsFixture.mark(results, "1", FIRST);

    assertThatIllegalArgumentException()
        .isThrownBy(() -> ResultsFixture.mark(results, "1", FIRST, 2.5))
        .withMessage("Give from 0 to 2 points.");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> ResultsFixture.record(results, ZOE, answer("c", "yes")));
    assertThat(total()).isEqualTo(5);
  }

  @Test
  void aRecordCutOffAtAnyByteSpoilsNeitherThoseBeforeNorAfter() throws IOException {
    ResultsFixture.record(results, ZOE, answer("a", "yes"));
    int before = (int) Files.size(results.file());
    ResultsFixture.record(results, ZOE, answer("b", "Érosion\n🌋"));
    byte[] whole = Files.readAllBytes(results.file());

    for (int length = before; length < whole.length; length++) {
      Files.write(results.file(), Arrays.copyOf(whole, length));
      ResultsFixture.record(
          Results.resume(results.file(), LESSON), new StudentRecord("2", "Al"), answer("a", "no"));

      assertThat(reopened().damage()).isEmpty();

      assertThat(reopened().rows())
          .extracting(it -> it.student().name(), it -> it.entries().keySet())
          .containsExactly(tuple("Al", Set.of("a")), tuple("Zoë", Set.of("a")));
    }
  }

  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void resultsThatAreOutOfReachAreNotStartedAfresh() throws IOException {
    Path link = Files.createSymbolicLink(folder.resolve("share"), folder.resolve("unmounted"));

    assertThatIOException().isThrownBy(() -> Results.resume(link.resolve("old.results"), LESSON));
  }

  @Test
  void anAnswerThatCannotBeSavedIsRefusedAndHarmsNothing() throws IOException {
    ResultsFixture.record(results, ZOE, answer("a", "yes"));
    Path aside = Files.move(results.file(), folder.resolve("aside"));
    assertThatIOException()
        .isThrownBy(() -> ResultsFixture.record(results, ZOE, answer("a", "no")))
        .withMessageContaining("moved or deleted");
    Files.createDirectory(results.file());
    assertThatIOException()
        .isThrownBy(() -> ResultsFixture.record(results, ZOE, answer("a", "no")))
        .withMessageContaining("full or read-only");

    Files.move(aside, results.file(), StandardCopyOption.REPLACE_EXISTING);

    assertThat(total()).isEqualTo(2);
  }

  @Test
  void manyThreadsLoseNothing() throws Exception {
    ExecutorService threads = Executors.newFixedThreadPool(8);
    List<Callable<Boolean>> answers =
        IntStream.range(0, 100)
            .<Callable<Boolean>>mapToObj(
                i ->
                    () -> {
                      ResultsFixture.record(
                          Results.open(results.file()),
                          new StudentRecord("s" + i / 2, "Sam"),
                          answer(i % 2 == 0 ? "a" : "b", "yes"));
                      return true;
                    })
            .toList();
    threads.invokeAll(answers);
    threads.shutdown();

    assertThat(reopened().rows()).hasSize(50).allMatch(row -> row.entries().size() == 2);
  }

  @Test
  void aMarkGivenThroughPastResultsIsInTheLiveSheet() throws IOException {
    ResultsFixture.record(results, ZOE, answer("b", "Ice"));

    ResultsFixture.mark(new ResultsFolder(folder).list().results().get(0), "1", SECOND, 3);
    ResultsFixture.record(results, ZOE, answer("a", "yes"));

    assertThat(total()).isEqualTo(5);
  }

  @Test
  void aMarkIsRefusedForAnAnswerThatTheTeacherHasNotSeen() throws IOException {
    ResultsFixture.record(results, ZOE, answer("b", "Ice"));
    MarkTable.Row seen = results.markTable().rows().get(0);
    ResultsFixture.record(results, ZOE, answer("b", "Ice and then wind"));

    assertThatIllegalArgumentException()
        .isThrownBy(() -> results.mark(seen, SECOND, OptionalDouble.of(1)))
        .withMessageContaining("has just changed");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      value = {
        "\"answer\":{|\"answer\":",
        "answered|answerfd",
        "RIGHT|RIGHF",
        "\"points\":2.0,|~~",
        "false}}|false",
        "\"id\":\"1\",|~~"
      })
  void aDamagedLineIsToldAndTheRestOpens(String sound, String damaged) throws IOException {
    ResultsFixture.record(results, ZOE, answer("a", "yes"));
    ResultsFixture.record(results, new StudentRecord("2", "Al"), answer("a", "no"));
    List<String> lines = new ArrayList<>(Files.readAllLines(results.file()));
    lines.set(1, lines.get(1).replace(sound, damaged));
    Files.write(results.file(), lines);

    assertThat(reopened().damage()).singleElement().asString().contains("Line 2 of", "Zoë");
    assertThat(reopened().rows()).extracting(it -> it.student().name()).containsExactly("Al");
  }

  @Test
  void aLastLineThatIsWholeButWrongIsDamageToo() throws IOException {
    ResultsFixture.record(results, ZOE, answer("a", "yes"));
    Files.writeString(
        results.file(), Files.readString(results.file()).replace("\"grade\":", "\"grade\";"));

    assertThat(reopened().damage()).hasSize(1);
  }

  @Test
  void fieldsThatAreMissingOrNewLoseNoAnswer() throws IOException {
    ResultsFixture.record(results, ZOE, answer("a", "yes"));
    Files.writeString(
        results.file(),
        Files.readString(results.file())
            .replace(",\"heights\":[]", "")
            .replace("\"reason\"", "\"mood\"")
            .replace(",\"late\":false", ""));

    assertThat(reopened().damage()).isEmpty();
    assertThat(reopened().total(reopened().rows().get(0))).isEqualTo(2);
  }

  @Test
  void aLateAnswerWaitsWithWhatWasThereAtTheReveal() throws IOException {
    Instant then = Instant.parse("2026-09-01T09:30:00Z");
    ResultsFixture.record(results, ZOE, answer("a", "no"));
    for (String text : List.of("ye", "yes")) {
      results.record(ZOE, answer("a", text), ResultsFixture.grade(answer("a", text)), then, true);
    }

    ResultEntry entry = reopened().rows().get(0).entry(FIRST).orElseThrow();
    assertThat(entry.arrived()).contains(then);
    assertThat(entry.grade(FIRST))
        .isEqualTo(
            Grade.forTeacher(
                "It arrived after the reveal. Before that it was \"no\", for which the key gave 0"));
  }

  @Test
  void twoRowsOfOnePersonAreJoinedAndCanBeParted() throws IOException {
    StudentRecord again = new StudentRecord("2", "Zoë (2)");
    ResultsFixture.record(results, ZOE, answer("a", "yes"));
    ResultsFixture.record(results, again, answer("b", "Ice"));
    ResultsFixture.mark(results, "2", SECOND, 3);

    results.setSamePerson("2", "1");
    assertThat(reopened().rows()).extracting(MarkTable.Row::student).containsExactly(ZOE);
    assertThat(total()).isEqualTo(5);

    results.record(
        again,
        answer("a", "no"),
        ResultsFixture.grade(answer("a", "no")),
        Instant.now().plusSeconds(1),
        false);
    assertThat(reopened().rows().get(0).grade(FIRST))
        .contains(Grade.forTeacher("Their other row has \"yes\""));
    ResultsFixture.mark(results, "1", FIRST, 1);
    assertThat(total()).isEqualTo(4);

    results.setSamePerson("2", "2");
    assertThat(reopened().rows()).extracting(reopened()::total).containsExactly(2.0, 4.0);
  }

  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void noOtherAccountCanReadThemNorOlderOnes() throws IOException {
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(results.file())))
        .isEqualTo("rw-------");
    Files.setPosixFilePermissions(results.file(), PosixFilePermissions.fromString("rw-r--r--"));

    new ResultsFolder(folder).keepPrivate();

    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(results.file())))
        .isEqualTo("rw-------");
  }

  @Test
  void anyTextSurvives() throws IOException {
    String odd = "\"}\n\r\0 🌋 half \ud83c";
    ResultsFixture.record(results, ZOE, answer("b", odd));

    assertThat(reopened().rows().get(0).answer(SECOND)).contains(answer("b", odd));
  }

  @Test
  void theSpreadsheetHasTotalsAndAccents() throws IOException {
    ResultsFixture.record(results, ZOE, answer("a", "yes"));
    ResultsFixture.record(results, ZOE, answer("b", "Ice, \"mostly\""));
    ResultsFixture.record(results, new StudentRecord("2", "Émile"), answer("b", "Wind"));
    ResultsFixture.mark(results, "2", SECOND, 1.5);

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
    ResultsFixture.record(results, new StudentRecord("1", typed), answer("b", typed));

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
        folder.resolve("new.results"), "{\"format\":\"overlook results\",\"version\":3}");

    ResultsFolder.Listing listing = new ResultsFolder(folder).list();

    assertThat(listing.results())
        .extracting(it -> it.markTable().questions())
        .containsExactly(List.of(FIRST, SECOND));
    assertThat(listing.errors())
        .containsExactlyInAnyOrder(
            "empty.results is not an Overlook results file.",
            "new.results was saved by a newer Overlook. Update Overlook to open it.");
  }
}
