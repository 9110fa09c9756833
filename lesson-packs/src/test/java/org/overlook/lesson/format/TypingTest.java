package org.overlook.lesson.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.overlook.lesson.format.yaml.LessonFile;
import org.overlook.lesson.format.yaml.Problem;
import org.overlook.lesson.model.Look;
import org.overlook.lesson.model.Question;
import org.overlook.lesson.model.Stop;
import org.overlook.terrain.geo.Place;

/** lesson.yaml as people type it. */
class TypingTest {
  private static Stop stop(String lines) {
    LessonFile file = LessonFixtures.parse(LessonFixtures.stop(lines));
    assertThat(file.problems()).isEmpty();
    return file.lesson().orElseThrow().stops().get(0);
  }

  @Test
  void valuesStayTheTextThatWasTyped() {
    Stop stop =
        stop(
            "questions:\n- kind: choice\n  options: [No, 1:30, 012, 1,200, 1.50, null, 2024-01-02, 3,500 ft]");

    assertThat(stop.questions().get(0).options())
        .containsExactly("No", "1:30", "012", "1,200", "1.50", "null", "2024-01-02", "3,500 ft");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "46.2, -122.5",
        "46.2,-122.5",
        "[46.2, -122.5]",
        "[46.2,-122.5]",
        "46.2 N 122.5 W",
        "46°12′N 122°30′W",
        "46,2; -122,5"
      })
  void aPlace(String typed) {
    var pin = new Stop.Pin(new Place(46.2, -122.5), "Rim, north");

    assertThat(stop("pins:\n  - at: " + typed + "\n    label: Rim, north").pins())
        .containsExactly(pin);
    assertThat(stop("Pins: {AT: " + typed + ", label: Rim, north}").pins()).containsExactly(pin);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1200|1200",
        "1,200 m|1200",
        "1 200 metres|1200",
        "1.2km|1200",
        "1,000 Ft.|304.8",
        "365,8 meters|365.8",
        "-86|-86",
        "012|12"
      })
  void aHeight(String typed, double metres) {
    assertThat(stop("look:\n  water: " + typed).look().water().orElseThrow().levelMetres())
        .isCloseTo(metres, within(1e-9));
  }

  @Test
  void timesDaysAndSpellings() {
    Stop stop =
        stop(
            "hold: 1:30\ntools: Probe, ruler\nLook: {Colors: Slope, contours: Yes, interval: 40 ft, blend: 50%, sun: {day: 1st Feb, time: 3:30 PM}}");

    assertThat(stop.holdSeconds()).hasValue(90);
    assertThat(stop.tools()).containsOnly(Stop.Tool.PROBE, Stop.Tool.RULER);
    assertThat(stop.look())
        .isEqualTo(
            new Look(
                Look.Colours.SLOPE,
                true,
                40,
                true,
                false,
                1,
                Look.Layout.INSET,
                0.5,
                Optional.of(new Look.Sun(32, 15.5)),
                Optional.empty()));
  }

  @Test
  void aLookCanBeSharedAndChanged() {
    String yaml =
        LessonFixtures.stop("look: &map {contours: on, layout: map}")
            + "  - view: 36.21, -84.3, 9,000 ft, 0, -90\n    look: {<<: *map, layout: beside}\n";
    Stop second = LessonFixtures.parse(yaml).lesson().orElseThrow().stops().get(1);

    assertThat(second.look().contours()).isTrue();
    assertThat(second.look().layout()).isEqualTo(Look.Layout.BESIDE);
    assertThat(second.view().altitudeMetres()).isCloseTo(2743.2, within(1e-6));
  }

  @Test
  void anIdThatIsLeftOutSurvivesReordering() {
    List<Question> before =
        stop("questions: [{kind: text, prompt: A}, {kind: text, prompt: B}]").questions();
    List<Question> after =
        stop("questions: [{kind: text, prompt: B}, {kind: text, prompt: A}, {kind: text, prompt: A}]")
            .questions();

    assertThat(after).containsAll(before).extracting(Question::id).doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      naration: a.wav | 7 | Did you mean "narration"?
      look:\\n  colours: slop | 8 | Did you mean "slope"?
      look:\\n\\tcontours: yes | 8 | has a tab
      text: Note: steep | 7 | colon in it needs quotes
      text: Ridge #2 | 7 | as a comment
      text: **Steep** ground | 7 | quotes
      text: "Steep | 7 | never closes
      text: [a, b] | 7 | not a list
      image: "media\\d.png" | 7 | single quotes
      text: !!binary aGk= | 7 | no YAML tags
      title: Two | 7 | given twice
      hold: soon | 7 | "soon" is not a time
      look: {water: 12 kg} | 7 | is not a height
      pins: [{at: here}] | 7 | not a latitude and a longitude
      pins: [{label: A}] | 7 | A pin needs "at"
      questions: {kind: choice, options: [100,200]} | 7 | mark thousands
      """)
  void aMistakeIsNamedOnItsLine(String typed, int line, String cause) {
    assertThat(
            LessonFixtures.parse(
                    LessonFixtures.stop(typed.replace("\\n", "\n").replace("\\t", "\t")))
                .problems())
        .singleElement()
        .satisfies(
            it ->
                assertThat(it.toString()).startsWith("lesson.yaml:" + line + ": ").contains(cause));
  }

  @Test
  void textPastedFromAWebPage() {
    assertThat(
            LessonFixtures.parse("```yaml\n" + LessonFixtures.stop("hold: 3") + "```\n").problems())
        .isEmpty();
    assertThat(LessonFixtures.parse("format:\u00a01\ntitle: A").problems().toString())
        .contains(":1: This line has no-break spaces");
  }

  @Test
  void aNewerFormatIsNotPickedOver() {
    assertThat(LessonFixtures.parse("format: 3\nchapters: []").problems())
        .extracting(Problem::message)
        .containsExactly("This lesson was made by a newer Overlook. Update Overlook to open it.");
  }

  @Test
  void aliasesAndNestingAreLimited() {
    var swelling = new StringBuilder("a0: &a0 [x, x]\n");
    for (int i = 1; i < 60; i++) {
      swelling.append("a%d: &a%1$d [*a%d, *a%2$d]\n".formatted(i, i - 1));
    }

    assertThat(LessonFixtures.parse(swelling.toString()).problems().toString())
        .contains("too large");
    assertThat(LessonFixtures.parse("[".repeat(50_000)).problems().toString()).contains("nested");
  }
}
