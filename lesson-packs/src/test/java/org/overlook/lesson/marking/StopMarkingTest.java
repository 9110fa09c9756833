package org.overlook.lesson.marking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.overlook.lesson.marking.FormulaLand.CONE;
import static org.overlook.lesson.marking.FormulaLand.VALLEY;
import static org.overlook.lesson.marking.FormulaLand.land;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.overlook.lesson.marking.Grade.Verdict;
import org.overlook.lesson.model.Answer;
import org.overlook.lesson.model.LessonSite;
import org.overlook.terrain.analysis.change.TerrainChange;

/** Marks that depend on what a question's prompt says, and on what its stop shows. */
class StopMarkingTest {
  @TempDir private Path folder;

  private Verdict mark(LessonSite site, String stop, String question, Answer answer)
      throws IOException {
    var pack = FormulaLand.lesson(folder, stop + "\nquestions: [{id: q, " + question + "}]");
    return new LessonMarker(site).grader(pack).apply(answer).verdict();
  }

  private Verdict markNumber(LessonSite site, String stop, String question, String typed)
      throws IOException {
    return mark(
        site, stop, "kind: number, " + question, new Answer("q", typed, List.of(), List.of()));
  }

  private static String asking(String prompt, String unit, String key) {
    return "prompt: \"%s\", unit: \"%s\", key: {%s}".formatted(prompt, unit, key);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      How far did it drop? | m | answer: 1031 m, tolerance: 40 m | -1,027 m | RIGHT
      How far did it drop? | m | answer: 1031 m, tolerance: 40 m | −3,369 ft | RIGHT
      How far did it drop? | m | answer: 1031 m, tolerance: 40 m | -927 m | WRONG
      How far did it rise? | m | answer: 218 m | +218 m | RIGHT
      What is the change, with its sign? | m | answer: 1031 m | -1,027 m | WRONG
      What is the change? | m | answer: +70 m | -70 m | WRONG
      What is the change? | m | answer: -70 m | 70 m | WRONG
      How warm is it? | °C | answer: 5 | -5 | WRONG
      How high is it? | m | from: height, at: <200 100> | -1,000 m | WRONG
      """)
  void aToolsMinusSignIsNoErrorWhereASizeIsAskedFor(
      String prompt, String unit, String key, String typed, Verdict verdict) throws IOException {
    assertThat(markNumber(LessonSite.of(CONE), "", asking(prompt, unit, key), typed))
        .isEqualTo(verdict);
  }

  @ParameterizedTest
  @CsvSource({"50, RIGHT", "-50, NEEDS_TEACHER"})
  void aMinusSignThatMayMeanBelowTheSeaWaitsForTheTeacher(String typed, Verdict verdict)
      throws IOException {
    LessonSite coast = LessonSite.of(land((x, y) -> x / 5));

    assertThat(markNumber(coast, "", asking("How high is it?", "m", "answer: 50"), typed))
        .isEqualTo(verdict);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      What does Ruler say? | degrees | answer: 355, tolerance: 10 | 2° | RIGHT
      What does Ruler say? | degrees | answer: 355, tolerance: 10 | 6° | WRONG
      What is the bearing? | degrees | answer: 2, tolerance: 10° | 355° N | RIGHT
      What is the bearing? | degrees | answer: 0 | 350 | RIGHT
      What is the bearing? | degrees | answer: 0 | 349 | WRONG
      What is the bearing? | degrees | answer: 270 | -90 | RIGHT
      What is the bearing? | degrees | answer: 90 | -90 | WRONG
      What is the bearing? | '' | answer: 355, tolerance: 10 | 2 | RIGHT
      Which way does the slope face? | degrees | answer: 355 | 2° N | RIGHT
      What is the slope? | degrees | answer: 2, tolerance: 10 | 355 | WRONG
      How many days? | '' | answer: 355, tolerance: 10 | 2 | WRONG
      """)
  void directionsComeRoundAtNorth(
      String prompt, String unit, String key, String typed, Verdict verdict) throws IOException {
    assertThat(markNumber(LessonSite.of(CONE), "", asking(prompt, unit, key), typed))
        .isEqualTo(verdict);
  }

  /** Up the valley's side, 400 m on the map climbs 200 m, and so is 447 m over the ground. */
  @ParameterizedTest
  @CsvSource({
    "How far is it?, 400, RIGHT",
    "How far is it?, 447, RIGHT",
    "How far is it?, 480, WRONG",
    "How far is it on the map?, 400, RIGHT",
    "How far is it on the map?, 447, WRONG"
  })
  void eitherOfRulersDistancesIsRightUnlessThePromptSaysWhich(
      String prompt, String typed, Verdict verdict) throws IOException {
    String question = asking(prompt, "m", "from: distance, places: [<0 0>, <400 0>]");

    assertThat(markNumber(LessonSite.of(VALLEY), "", question, typed)).isEqualTo(verdict);
  }

  /** The cone is 750 m high at the place asked about. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      interval: 100 m | from: height, at: <-100 500> | 849 | RIGHT
      interval: 100 m | from: height, at: <-100 500> | 851 | WRONG
      interval: 5 m | from: height, at: <-100 500> | 754 | RIGHT
      interval: 5 m | from: height, at: <-100 500> | 756 | WRONG
      interval: 200 ft | from: height, at: <-100 500> | 810 | RIGHT
      interval: 200 ft | from: height, at: <-100 500> | 812 | WRONG
      interval: 100 m | from: height, at: <-100 500>, tolerance: 5 m | 760 | WRONG
      interval: 100 m | answer: 800 | 849 | RIGHT
      interval: 100 m | answer: 800 | 900 | WRONG
      """)
  void theUsualToleranceOfAHeightSuitsTheStopsContours(
      String interval, String key, String typed, Verdict verdict) throws IOException {
    String stop = "look: {contours: true, " + interval + "}";

    assertThat(markNumber(LessonSite.of(CONE), stop, asking("How high is it?", "m", key), typed))
        .isEqualTo(verdict);
  }

  /** The slope is 50%. One contour of 50 m too many, in a run of 400 m, makes it 62.5%. */
  @ParameterizedTest
  @CsvSource({"none, 62, RIGHT", "none, 63, WRONG", "[ruler], 54, RIGHT", "[ruler], 62, WRONG"})
  void aRiseThatMustBeCountedInContoursMayBeOutByOne(String tools, String typed, Verdict verdict)
      throws IOException {
    String stop = "look: {contours: true, interval: 50 m}\ntools: " + tools;
    String question = asking("How steep?", "%", "from: gradient, places: [<0 0>, <400 0>]");

    assertThat(markNumber(LessonSite.of(VALLEY), stop, question, typed)).isEqualTo(verdict);
  }

  /** The ground climbs from 500 m to 600 m, and the sketch is 22 m too high all along. */
  @ParameterizedTest
  @CsvSource({"none, RIGHT", "[probe], PARTLY"})
  void aSketchFromContoursAloneIsHeldToWhatTheyShow(String tools, Verdict verdict)
      throws IOException {
    LessonSite ramp = LessonSite.of(land((x, y) -> 550 + x / 10));
    String stop = "look: {contours: true, interval: 100 m}\ntools: " + tools;
    String question =
        "kind: profile, prompt: Sketch it, line: [<-500 0>, <500 0>], key: {from: profile}";

    assertThat(mark(ramp, stop, question, new Answer("q", "", List.of(), List.of(522.0, 622.0))))
        .isEqualTo(verdict);
  }

  /** The summit is 1,000 m high now, and was 1,400 m high. */
  @ParameterizedTest
  @CsvSource({
    "0, 1000, RIGHT",
    "0, 1400, WRONG",
    "0.5, 1200, RIGHT",
    "1, 1400, RIGHT",
    "1, 1000, NEEDS_TEACHER",
    "1, 1200, WRONG"
  })
  void aKeyComesFromTheSurveyThatItsStopShows(double blend, String typed, Verdict verdict)
      throws IOException {
    var earlier = land((x, y) -> 1400 - Math.hypot(x - 200, y - 100) / 2);
    var site =
        new LessonSite(CONE, Optional.of(TerrainChange.between(CONE, earlier, share -> {})), true);
    String question = asking("How high is it?", "m", "from: highest-point");

    assertThat(markNumber(site, "look: {blend: " + blend + "}", question, typed))
        .isEqualTo(verdict);
  }
}
