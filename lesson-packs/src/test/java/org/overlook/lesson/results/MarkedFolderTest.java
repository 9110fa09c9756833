package org.overlook.lesson.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.overlook.lesson.results.ResultsFixture.LESSON;
import static org.overlook.lesson.results.ResultsFixture.PACK;
import static org.overlook.lesson.results.ResultsFixture.SECOND;
import static org.overlook.lesson.results.ResultsFixture.answer;
import static org.overlook.lesson.results.ResultsFixture.lesson;
import static org.overlook.lesson.results.ResultsFixture.question;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.overlook.lesson.edition.Edition;
import org.overlook.lesson.edition.GivenAnswer;
import org.overlook.lesson.model.Lesson;

class MarkedFolderTest {
  private static final Edition EDITION = new Edition(LESSON);

  @TempDir Path folder;
  @TempDir Path home;

  private HandIn save(String path, HandIn work) throws IOException {
    Files.createDirectories(folder.resolve(path).getParent());
    work.save(folder.resolve(path));
    return work;
  }

  private static HandIn work(String student, String first) {
    return HandIn.begin(student, LESSON).with(answer("a", first), EDITION);
  }

  private MarkedFolder mark() throws IOException {
    return mark(folder);
  }

  private MarkedFolder mark(Path handIns) throws IOException {
    return MarkedFolder.of(handIns, PACK, ResultsFixture::grade, new ResultsFolder(home), () -> {});
  }

  private static List<String> totals(MarkTable markTable) {
    return markTable.rows().stream()
        .map(row -> row.student().name() + " " + MarkTable.figure(markTable.total(row)))
        .toList();
  }

  @Test
  void homeworkResumesWhereItStopped() throws IOException {
    save("zoe.handin", work("Zoë", "no").with(answer("a", "yes"), EDITION).withStop(3));

    HandIn resumed = HandIn.read(folder.resolve("zoe.handin"));

    assertThat(resumed.stop()).isEqualTo(3);
    assertThat(resumed.answers()).map(GivenAnswer::answer).containsExactly(answer("a", "yes"));
  }

  @Test
  void aLearningSystemsDownloadIsMarkedAndEveryOddFileIsNamed() throws IOException {
    save("Zoë M_1234_assignsubmission_file_/work.handin.txt", work("Zoë", "yes"));
    HandIn early = save("z-al.handin", work("Al", "no"));
    save("al (2).handin", save("al (1).handin", early.with(answer("a", "yes"), EDITION)));
    Lesson other = lesson("Volcanoes", question("a", "Hot?", 1));
    save("other.handin", HandIn.begin("Bo", other).with(answer("a", "yes"), new Edition(other)));
    Files.writeString(
        folder.resolve("cut.handin"),
        Files.readString(folder.resolve("z-al.handin")).substring(0, 90));
    Files.write(folder.resolve("photo.jpg"), new byte[] {-1, -40, 0, 0, 0, 1});
    Files.writeString(folder.resolve("late.zip"), "PK");
    Files.writeString(folder.resolve(".DS_Store"), "");

    MarkedFolder marked = mark();

    assertThat(totals(marked.marks())).containsExactly("Al 2", "Zoë 2");
    assertThat(marked.notes())
        .containsExactlyInAnyOrder(
            "al (2).handin is a copy of al (1).handin. Left out.",
            "z-al.handin is an earlier save of al (1).handin. Left out.",
            "other.handin is Bo's work on another lesson, \"Volcanoes\". Left out.",
            "cut.handin is damaged or cut short. Left out.",
            "photo.jpg is not an Overlook hand-in file. Left out.",
            "late.zip is a zip. Unzip it to have what is inside marked.");
  }

  @Test
  void twoStudentsWithOneNameOrOneFileEachGetARow() throws IOException {
    save("1.handin", work("Sam", "yes"));
    save("2.handin", work("Sam", "no"));
    save("4.handin", save("3.handin", work("Al", "yes")).withStudent("Bo"));

    assertThat(totals(mark().marks()))
        .containsExactly("Al 2", "Bo 2", "Sam (1.handin) 2", "Sam (2.handin) 0");
    assertThat(mark().notes())
        .hasSize(4)
        .anyMatch(it -> it.startsWith("4.handin began as the same file as 3.handin"));
  }

  @Test
  void aRowKeepsItsNameWhenANamesakeHandsInLate() throws IOException {
    save("1.handin", work("Sam", "yes"));
    mark();
    save("2.handin", work("Sam", "no"));

    assertThat(totals(mark().marks())).containsExactly("Sam 2", "Sam (2.handin) 0");
  }

  @Test
  void periodsThatWereMarkedApartShareOneSetOfMarksWhenMarkedTogether() throws IOException {
    for (String name : List.of("Al", "Bo")) {
      save(name + "/work.handin", work(name, "yes").with(answer("b", "Ice"), EDITION));
      MarkedFolder period = mark(folder.resolve(name));
      period.results().mark(period.marks().rows().get(0), SECOND, OptionalDouble.of(3));
    }

    MarkedFolder both = mark();

    assertThat(totals(both.marks())).containsExactly("Al 5", "Bo 5");
    assertThat(both.changes()).isEmpty();
    assertThat(new ResultsFolder(home).list().results()).hasSize(1);
    assertThat(totals(mark(folder.resolve("Al")).marks())).containsExactly("Al 5");
  }

  @Test
  void anOlderSaveDoesNotUndoANewerOne() throws IOException {
    HandIn early = work("Al", "no");
    save("al.handin", early.with(answer("a", "yes"), EDITION));
    mark();
    save("al.handin", early);

    assertThat(totals(mark().marks())).containsExactly("Al 2");
    assertThat(mark().notes()).singleElement().asString().contains("earlier save");
  }

  @Test
  void anEmptyFolderIsAnError() {
    assertThatIOException()
        .isThrownBy(this::mark)
        .withMessageContaining("has no hand-ins for \"Vallée\"");
  }

  @Test
  void markingAgainAfterALateHandInKeepsTheHandMarks() throws IOException {
    var resultsFolder = new ResultsFolder(home);
    save("al.handin", work("Al", "yes").with(answer("b", "Ice"), EDITION));
    Results first = mark().results();
    first.mark(first.markTable().rows().get(0), SECOND, OptionalDouble.of(3));
    save("bo.handin", work("Bo", "no"));

    Results second = mark().results();

    assertThat(totals(second.markTable())).containsExactly("Al 5", "Bo 0");
    assertThat(resultsFolder.list().results()).hasSize(1);
  }
}
