package org.overlook.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.overlook.bench.web.BrowserClient;
import org.overlook.core.field.Measurement;
import org.overlook.terrain.geo.MapPoint;

/** What the host sends a page of a lesson and its measurements, and what it takes from one. */
class LessonLinkTest {
  @TempDir Path folder;
  private HostedClass hosted;
  private BrowserClient ana;
  private final List<String> heard = new CopyOnWriteArrayList<>();

  @BeforeEach
  void join() throws IOException {
    hosted = RidgeLesson.teach(folder);
    ana = new BrowserClient(hosted.address());
    ana.listen((topic, value) -> heard.add(value.toString()));
    ana.join("Ana", "").await("lesson/stop", JsonNode::isObject);
  }

  @AfterEach
  void leave() throws IOException {
    ana.close();
    hosted.close();
  }

  @Test
  void nothingOfAKeyComesBeforeThePageHasGivenItsLastAnswer() {
    answer("height", "1");
    ana.await("lesson/receipts", it -> it.at("/answers/height/kept").asBoolean());
    assertThat(heard)
        .anyMatch(it -> it.contains("How high"))
        .noneMatch(it -> it.contains("Find the middle"));
    hosted.goTo(2);
    JsonNode chart =
        ana.await("lesson/pictures", it -> it.path("charts").has("profile")).at("/charts/profile");
    assertThat(List.of(chart.path("lines"), chart.path("readings"))).allMatch(JsonNode::isEmpty);
    hosted.goTo(1);
    JsonNode pin =
        ana.await("lesson/pictures", it -> it.path("ground").has("middle")).at("/ground/middle");
    assertThat(List.of(pin.path("symbols"), pin.path("strokes"))).allMatch(JsonNode::isEmpty);
    hosted.goTo(0);
    ana.await("lesson/stop", it -> it.path("index").asInt() == 0);

    hosted.reveal("height");
    JsonNode closing = ana.await("lesson/receipts", it -> !it.path("closing").isEmpty());
    answer("height", "1000");
    ana.await(
        "lesson/cards",
        it -> it.at("/height/text").asText().equals("1000") && it.at("/height/kept").asBoolean());
    assertThat(heard).noneMatch(it -> it.contains("SECRET") || it.contains("Right"));

    ana.send(
        "lesson/confirm", Map.of("question", "height", "relay", closing.path("relay").asText()));
    JsonNode cards = ana.await("lesson/cards", it -> !it.at("/height/outcome").isEmpty());
    assertThat(cards.at("/height/outcome").findValuesAsText("text"))
        .contains("SECRET of the height", "1 of 1 had it right.");
    assertThat(heard).noneMatch(it -> it.replace("SECRET of the height", "").contains("SECRET"));

    answer("height", "999");
    ana.await("lesson/refused", it -> it.path("error").asText().contains("after the reveal"));
    answer("why", "a fault");
    ana.await("lesson/receipts", it -> it.at("/answers/why/kept").asBoolean());
    assertThat(RidgeLesson.entry(hosted, "Ana", "height").map(it -> it.answer().text()))
        .contains("1000");
  }

  @Test
  void answersThatDoNotFitAreRefusedAndTheLastGoodOneStays() {
    answer("shape", "A ridge");
    Map<String, Integer> middle = Map.of("east", 0, "north", 0);
    List<Map<String, Object>> bad =
        List.of(
            Map.of("question", "shape", "tag", "a", "text", "A volcano"),
            Map.of("question", "nowhere", "tag", "b", "text", "1"),
            Map.of("question", "why", "tag", "c", "text", "x".repeat(4001)),
            Map.of("question", "middle", "tag", "d", "points", List.of(middle, middle)),
            Map.of("question", "profile", "tag", "e", "heights", List.of(1, "NaN")));

    for (Map<String, Object> message : bad) {
      ana.send("lesson/answer", message);
      ana.await("lesson/refused", it -> it.path("tag").asText().equals(message.get("tag")));
    }

    ana.await("lesson/receipts", it -> it.at("/answers/shape/kept").asBoolean());
    assertThat(RidgeLesson.verdicts(hosted)).containsExactly("Ana: RIGHT - - - - -");
  }

  @Test
  void aStopsToolsMeasureInEitherUnitAndTheOthersAreRefused() {
    assertThat(
            ana.await("field/tools", it -> it.path("tools").size() == 2).findValuesAsText("name"))
        .containsExactly("Probe", "Ruler");
    hold("RULER");
    click(0, 0);
    ana.send("field/hold", Map.of("tool", "VIEWSHED"));
    click(1000, 0);
    awaitFigure("Rise", "−200 m");
    ana.send("field/units", Map.of("feet", true));
    awaitFigure("On the map", "3,281 ft");
    ana.send("field/units", Map.of("feet", false));

    hosted.goTo(1);
    ana.await(
        "field/tools",
        it -> it.path("held").asText().equals("NONE") && it.path("tools").size() == 9);
    hold("CHANGE");
    // 5,050 m square, and 100 m lower.
    awaitFigure("Lost", "2.55 km³");
    ana.send("field/blend", Map.of("later", 0));
    hold("PROBE");
    click(0, 0);
    awaitFigure("Height", "1,100 m");
    hold("FLOOD");
    ana.send("field/level", Map.of("typed", "deep"));
    ana.await("field/error", it -> it.path("text").asText().startsWith("“deep” is not a height"));
    ana.send("field/level", Map.of("typed", "2,000"));
    awaitFigure("Flooded", "25.5 km²");
  }

  @Test
  void aFollowerSeesTheInstructorsMeasurementAndCannotChangeIt() {
    var profile =
        Measurement.of(Measurement.Tool.PROFILE)
            .at(List.of(new MapPoint(0, 0), new MapPoint(2000, 0)));
    hosted.act(nowNanos -> hosted.terrain.fieldwork().measurement().set(profile, nowNanos));
    awaitFigure("Lowest", "600 m");
    assertThat(
            ana.await("field/panel", it -> it.path("panel").isObject())
                .at("/panel/closable")
                .asBoolean())
        .isFalse();

    ana.send("field/undo", Map.of());
    ana.send("field/close", Map.of());
    ana.send("field/units", Map.of("feet", true));

    awaitFigure("Lowest", "1,969 ft");
  }

  private void answer(String question, String text) {
    ana.send("lesson/answer", Map.of("question", question, "tag", text, "text", text));
  }

  private void hold(String tool) {
    ana.send("field/hold", Map.of("tool", tool));
  }

  private void click(double east, double north) {
    ana.send("field/click", Map.of("east", east, "north", north, "snapMetres", 0));
  }

  private void awaitFigure(String name, String value) {
    String figure = "{\"name\":\"%s\",\"value\":\"%s\"}".formatted(name, value);
    ana.await("field/result", it -> it.toString().contains(figure));
  }
}
