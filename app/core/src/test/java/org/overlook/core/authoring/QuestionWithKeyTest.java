package org.overlook.core.authoring;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.overlook.core.field.symbols.MapDrawing;
import org.overlook.core.tour.StopSymbols;
import org.overlook.lesson.format.PackFiles;
import org.overlook.lesson.format.yaml.Problem;
import org.overlook.lesson.marking.LessonMarker;
import org.overlook.lesson.marking.Unit;
import org.overlook.lesson.model.AnswerKey;
import org.overlook.lesson.model.LessonPack;
import org.overlook.lesson.model.Question;
import org.overlook.lesson.model.Stop;

class QuestionWithKeyTest {
  @Test
  void anOptionKeepsItsIdentityWhileItIsRewordedAndOthersGo() {
    QuestionWithKey typed =
        new QuestionWithKey(
            new Question(
                "q", Question.Kind.CHOICE, "?", 1, List.of("Shale", "Granit"), "", List.of()),
            QuestionWithKey.blank(Question.Kind.CHOICE).key());

    QuestionWithKey edited =
        typed
            .withOptions(List.of("Shale", "G"))
            .withOptions(List.of("Shale", "Pink rock"))
            .withoutOption(0)
            .withPrompt("Which?");

    assertThat(edited.question().options()).containsExactly("Pink rock");
    assertThat(edited.question().optionIdentity(0)).isEqualTo(typed.question().optionIdentity(1));
  }

  private final LessonPack oneStop = SlopeLessons.withStops("A");

  @Test
  void everyQuestionCanBeSavedBeforeItIsFinished() throws IOException {
    LessonPack pack =
        LessonEdits.changeStop(
            oneStop,
            0,
            it ->
                it.withTitle("")
                    .withLines(List.of(new Stop.Line(List.of(SlopeLessons.MIDDLE), ""))));
    for (Question.Kind kind : Question.Kind.values()) {
      for (AnswerKey.Source source : LessonMarker.sourcesFor(kind)) {
        pack = LessonEdits.putQuestion(pack, 0, QuestionWithKey.blank(kind).withSource(source));
      }
    }
    pack =
        LessonEdits.putQuestion(
            pack,
            0,
            QuestionWithKey.blank(Question.Kind.CHOICE).withValues(List.of("")).withPoints(0));

    LessonPack read = PackFiles.read(PackFiles.zip(pack));

    assertThat(read.lesson()).isEqualTo(pack.lesson());
    assertThat(read.keys()).isEqualTo(pack.keys());
    assertThat(review(pack).problems())
        .map(Problem::message)
        .contains("This stop has no title.", "An option is empty.");
  }

  @ParameterizedTest
  @CsvSource({"HEIGHT, 230 m", "DISTANCE, 800 m", "GRADIENT, 5.711"})
  void twoClicksGiveTheTruthOfAPlane(AnswerKey.Source source, String truth) {
    QuestionWithKey questionWithKey =
        QuestionWithKey.blank(Question.Kind.NUMBER)
            .withSource(source)
            .clicked(SlopeLessons.at(-500, 0))
            .clicked(SlopeLessons.at(300, 0));

    assertThat(
            review(LessonEdits.putQuestion(oneStop, 0, questionWithKey))
                .truths()
                .get(questionWithKey.id())
                .words())
        .startsWith(truth);
  }

  @ParameterizedTest
  @CsvSource({"BASIN, AREA", "VOLUME_LOST, VOLUME", "STEEPEST_POINT, GRADIENT"})
  void aSourceBringsAUnitThatMeasuresIt(AnswerKey.Source source, String measure) {
    String unit = QuestionWithKey.blank(Question.Kind.NUMBER).withSource(source).question().unit();

    assertThat(Unit.named(unit).measure().name()).isEqualTo(measure);
  }

  @Test
  void whatAQuestionIsAboutIsMarkedForStudentsAndFollowsIt() {
    QuestionWithKey height =
        QuestionWithKey.blank(Question.Kind.NUMBER)
            .withSource(AnswerKey.Source.HEIGHT)
            .clicked(SlopeLessons.MIDDLE);
    LessonPack asked = LessonEdits.putQuestion(oneStop, 0, height);
    assertThat(stop(asked).pins()).containsExactly(new Stop.Pin(SlopeLessons.MIDDLE, "X"));

    LessonPack renamed =
        LessonEdits.changeStop(
            asked, 0, it -> it.withPins(List.of(new Stop.Pin(SlopeLessons.MIDDLE, "Camp"))));
    LessonPack moved = LessonEdits.putQuestion(renamed, 0, height.clicked(SlopeLessons.at(100, 0)));
    assertThat(stop(moved).pins()).containsExactly(new Stop.Pin(SlopeLessons.at(100, 0), "Camp"));
    assertThat(LessonEdits.removeQuestion(moved, 0, height.id())).isEqualTo(oneStop);
  }

  @Test
  void aGivenAnswerIsNeverMarked() {
    LessonPack pack = oneStop;
    for (Question.Kind kind : List.of(Question.Kind.PIN, Question.Kind.AREA)) {
      pack =
          LessonEdits.putQuestion(
              pack,
              0,
              QuestionWithKey.blank(kind)
                  .clicked(SlopeLessons.MIDDLE)
                  .clicked(SlopeLessons.at(0, 500))
                  .clicked(SlopeLessons.at(500, 0)));
    }

    assertThat(review(pack).truths()).hasSize(2);
    assertThat(StopSymbols.of(stop(pack), SlopeLessons.BLANK.site())).isEqualTo(MapDrawing.EMPTY);
    assertThat(LessonEdits.removeStop(pack, 0).keys()).isEmpty();
  }

  private static Stop stop(LessonPack pack) {
    return pack.lesson().stops().get(0);
  }

  private static DraftReview review(LessonPack pack) {
    return DraftReview.of(
        SlopeLessons.BLANK.with(pack), new LessonMarker(SlopeLessons.BLANK.site()));
  }
}
