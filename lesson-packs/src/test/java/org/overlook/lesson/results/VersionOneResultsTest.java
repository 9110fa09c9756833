package org.overlook.lesson.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.overlook.lesson.edition.GivenAnswer;
import org.overlook.lesson.model.Answer;
import org.overlook.lesson.model.Question;
import org.overlook.lesson.model.Question.Kind;
import org.overlook.terrain.geo.Place;

/** Every release must open these files. Never change them. */
class VersionOneResultsTest {
  private static Path fixture(String name) throws URISyntaxException {
    return Path.of(VersionOneResultsTest.class.getResource(name).toURI());
  }

  @Test
  void resultsOpen() throws Exception {
    MarkTable markTable = Results.open(fixture("version-1.results")).markTable();

    assertThat(markTable.damage()).isEmpty();
    assertThat(markTable.title()).isEqualTo("A first lesson");
    assertThat(markTable.questions())
        .extracting(Question::kind)
        .containsExactly(Kind.CHOICE, Kind.NUMBER, Kind.TEXT, Kind.PIN, Kind.PROFILE, Kind.AREA);
    assertThat(markTable.rows())
        .extracting(it -> it.student().name(), markTable::total, markTable::toMark)
        .containsExactly(tuple("Absent", 0.0, 0L), tuple("Al", 0.0, 1L), tuple("Zoë", 5.5, 0L));
    assertThat(markTable.rows().get(2).answer(markTable.questions().get(3)).orElseThrow().places())
        .containsExactly(new Place(36.5, -84.25));
  }

  @Test
  void aHandInOpensAndStillBelongsToItsLesson() throws Exception {
    HandIn work = HandIn.read(fixture("version-1.handin"));

    assertThat(work.student()).isEqualTo("Zoë");
    assertThat(work.stop()).isEqualTo(2);
    assertThat(work.answers())
        .map(GivenAnswer::answer)
        .containsExactly(
            ResultsFixture.answer("a", "1,200 ft"),
            new Answer("b", "", List.of(new Place(36.5, -84.25)), List.of(400.0, 612.5)));
    assertThat(work.lessonIdentity()).isEqualTo(HandIn.identityOf(ResultsFixture.LESSON));
  }
}
