package org.overlook.core.authoring;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.overlook.core.field.symbols.Drawing;
import org.overlook.core.tour.StopMarks;
import org.overlook.lesson.format.Packs;
import org.overlook.lesson.format.yaml.Problem;
import org.overlook.lesson.marking.Examiner;
import org.overlook.lesson.marking.Unit;
import org.overlook.lesson.model.Key;
import org.overlook.lesson.model.Pack;
import org.overlook.lesson.model.Question;
import org.overlook.lesson.model.Stop;

class AskingTest {
  @Test
  void anOptionKeepsItsIdentityWhileItIsRewordedAndOthersGo() {
    Asking typed =
        new Asking(
            new Question(
                "q", Question.Kind.CHOICE, "?", 1, List.of("Shale", "Granit"), "", List.of()),
            Asking.blank(Question.Kind.CHOICE).key());

    Asking edited =
        typed
            .withOptions(List.of("Shale", "G"))
            .withOptions(List.of("Shale", "Pink rock"))
            .withoutOption(0)
            .withPrompt("Which?");

    assertThat(edited.question().options()).containsExactly("Pink rock");
    assertThat(edited.question().optionIdentity(0)).isEqualTo(typed.question().optionIdentity(1));
  }

  private final Pack oneStop = Slopes.withStops("A");

  @Test
  void everyQuestionCanBeSavedBeforeItIsFinished() throws IOException {
    Pack pack =
        Edits.changeStop(
            oneStop,
            0,
            it -> it.withTitle("").withLines(List.of(new Stop.Line(List.of(Slopes.MIDDLE), ""))));
    for (Question.Kind kind : Question.Kind.values()) {
      for (Key.Source source : Examiner.sourcesFor(kind)) {
        pack = Edits.ask(pack, 0, Asking.blank(kind).withSource(source));
      }
    }
    pack =
        Edits.ask(
            pack, 0, Asking.blank(Question.Kind.CHOICE).withValues(List.of("")).withPoints(0));

    Pack read = Packs.read(Packs.zip(pack));

    assertThat(read.lesson()).isEqualTo(pack.lesson());
    assertThat(read.keys()).isEqualTo(pack.keys());
    assertThat(review(pack).problems())
        .map(Problem::message)
        .contains("This stop has no title.", "An option is empty.");
  }

  @ParameterizedTest
  @CsvSource({"HEIGHT, 230 m", "DISTANCE, 800 m", "GRADIENT, 5.711"})
  void twoClicksGiveTheTruthOfAPlane(Key.Source source, String truth) {
    Asking asking =
        Asking.blank(Question.Kind.NUMBER)
            .withSource(source)
            .clicked(Slopes.at(-500, 0))
            .clicked(Slopes.at(300, 0));

    assertThat(review(Edits.ask(oneStop, 0, asking)).truths().get(asking.id()).words())
        .startsWith(truth);
  }

  @ParameterizedTest
  @CsvSource({"BASIN, AREA", "VOLUME_LOST, VOLUME", "STEEPEST_POINT, GRADIENT"})
  void aSourceBringsAUnitThatMeasuresIt(Key.Source source, String measure) {
    String unit = Asking.blank(Question.Kind.NUMBER).withSource(source).question().unit();

    assertThat(Unit.named(unit).measure().name()).isEqualTo(measure);
  }

  @Test
  void whatAQuestionIsAboutIsMarkedForStudentsAndFollowsIt() {
    Asking height =
        Asking.blank(Question.Kind.NUMBER).withSource(Key.Source.HEIGHT).clicked(Slopes.MIDDLE);
    Pack asked = Edits.ask(oneStop, 0, height);
    assertThat(stop(asked).pins()).containsExactly(new Stop.Pin(Slopes.MIDDLE, "X"));

    Pack renamed =
        Edits.changeStop(asked, 0, it -> it.withPins(List.of(new Stop.Pin(Slopes.MIDDLE, "Camp"))));
    Pack moved = Edits.ask(renamed, 0, height.clicked(Slopes.at(100, 0)));
    assertThat(stop(moved).pins()).containsExactly(new Stop.Pin(Slopes.at(100, 0), "Camp"));
    assertThat(Edits.removeQuestion(moved, 0, height.id())).isEqualTo(oneStop);
  }

  @Test
  void aGivenAnswerIsNeverMarked() {
    Pack pack = oneStop;
    for (Question.Kind kind : List.of(Question.Kind.PIN, Question.Kind.AREA)) {
      pack =
          Edits.ask(
              pack,
              0,
              Asking.blank(kind)
                  .clicked(Slopes.MIDDLE)
                  .clicked(Slopes.at(0, 500))
                  .clicked(Slopes.at(500, 0)));
    }

    assertThat(review(pack).truths()).hasSize(2);
    assertThat(StopMarks.of(stop(pack), Slopes.BLANK.site())).isEqualTo(Drawing.EMPTY);
    assertThat(Edits.removeStop(pack, 0).keys()).isEmpty();
  }

  private static Stop stop(Pack pack) {
    return pack.lesson().stops().get(0);
  }

  private static Review review(Pack pack) {
    return Review.of(Slopes.BLANK.with(pack), new Examiner(Slopes.BLANK.site()));
  }
}
