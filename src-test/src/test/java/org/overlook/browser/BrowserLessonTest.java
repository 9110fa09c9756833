package org.overlook.browser;

import static com.microsoft.playwright.options.AriaRole.BUTTON;
import static com.microsoft.playwright.options.AriaRole.CELL;
import static com.microsoft.playwright.options.AriaRole.GROUP;
import static com.microsoft.playwright.options.AriaRole.HEADING;
import static com.microsoft.playwright.options.AriaRole.IMG;
import static com.microsoft.playwright.options.AriaRole.RADIO;
import static com.microsoft.playwright.options.AriaRole.SLIDER;
import static com.microsoft.playwright.options.AriaRole.TEXTBOX;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.overlook.bench.web.Chromium.named;
import static org.overlook.browser.HostedClass.patiently;
import static org.overlook.browser.RidgeLesson.HEIGHT;
import static org.overlook.browser.RidgeLesson.OUTLINE;
import static org.overlook.browser.RidgeLesson.PIN;
import static org.overlook.browser.RidgeLesson.SHAPE;
import static org.overlook.browser.RidgeLesson.SKETCH;
import static org.overlook.browser.RidgeLesson.WHY;

import com.google.gson.JsonParser;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.overlook.bench.web.Chromium;
import org.overlook.core.classroom.StudentStation;
import org.overlook.core.classroom.quiz.Quiz;
import org.overlook.core.classroom.quiz.QuizClient;
import org.overlook.lesson.model.Answer;
import org.overlook.terrain.geo.Place;

/** The real page in Chromium, without WebGL, through a lesson with every kind of question. */
class BrowserLessonTest {
  private static final String KEPT = "Saved and sent";

  /**
   * The ridge as shares of the sketch's chart, across and down. The ground runs from 600 m up to
   * 1,000 m and back, on an axis from 400 m to 1,200 m.
   */
  private static final double[][] RIDGE = {{0, 0.75}, {0.5, 0.25}, {1, 0.75}};

  private static Chromium chromium;

  @TempDir Path folder;
  private HostedClass hosted;
  private Page page;

  @BeforeAll
  static void startBrowser() {
    chromium = new Chromium(Chromium.Graphics.NONE);
  }

  @AfterAll
  static void stopBrowser() {
    chromium.close();
  }

  @BeforeEach
  void teach() throws IOException {
    hosted = RidgeLesson.teach(folder);
    page = chromium.device(1366, 768);
  }

  @AfterEach
  void endClass() {
    List<String> errors = chromium.errors();
    chromium.closeDevices();
    hosted.close();
    assertThat(errors).isEmpty();
  }

  @Test
  void aBrowserAndADesktopStudentGoThroughAWholeLesson() throws IOException {
    try (StudentStation bo = StudentStation.join(hosted.instructor.link(), "Bo")) {
      Quiz desktop = QuizClient.at(bo, Quiz.Kind.ATTENDING);
      desktop.answer(Answer.blank("shape").withText("A valley"));
      desktop.answer(Answer.blank("height").withText("1 km"));
      desktop.answer(new Answer("middle", "", List.of(new Place(46.015, -122)), List.of()));
      desktop.answer(new Answer("profile", "", List.of(), List.of(600.0, 1000.0, 600.0)));
      Chromium.join(page, hosted.address(), "Ana");
      assertThat(page.evaluate("isSecureContext")).isEqualTo(false);
      patiently().until(() -> desktop.questionState("profile").kept());

      readTheFirstStop();
      answerInWordsAndReload();
      answerOnTheGround();
      sketchWithTheMouse();

      assertThat(RidgeLesson.verdicts(hosted))
          .containsExactly(
              "Ana: RIGHT RIGHT RIGHT RIGHT RIGHT RIGHT", "Bo: WRONG RIGHT - WRONG - RIGHT");
      patiently().until(() -> desktop.questionState("profile").drawings().size() == 2);
    }
  }

  @Test
  @Tag("long")
  void aStudentWhoHandsOnADeviceWhileCutOffComesBackToTheirAnswers() throws IOException {
    Chromium.join(page, hosted.address(), "Ana");
    named(page, RADIO, "A ridge").check();
    awaitKept(SHAPE);
    hosted.interrupt();
    page.getByText("The connection was lost").waitFor();
    named(page, TEXTBOX, WHY).fill("a fault");
    leave();
    hosted = hosted.resume();
    named(page, BUTTON, "Join the class").click();

    giveName("ana");
    named(page, BUTTON, "No, I am someone else").click();
    giveName("Ben");
    assertThat(named(page, TEXTBOX, WHY).inputValue()).isEmpty();
    assertThat(named(page, RADIO, "A ridge").isChecked()).isFalse();
    leave();
    giveName("ana");
    named(page, BUTTON, "Yes, that was me").click();

    awaitKept(SHAPE, WHY);
    assertThat(RidgeLesson.verdicts(hosted))
        .containsExactly("Ana: RIGHT - RIGHT - - -", "Ben: - - - - - -");
  }

  @Test
  @Tag("long")
  void narrationStopsWhenTheClassEnds() {
    // The narration never starts, so that it cannot end by itself.
    page.addInitScript(
        "AudioBufferSourceNode.prototype.start = function () { window.sound = this.context; }");
    Chromium.join(page, hosted.address(), "Ana");
    named(page, BUTTON, "Listen").click();
    page.waitForCondition(() -> holds(page.locator("body"), "() => !!window.sound"));

    hosted.close();

    page.waitForCondition(() -> holds(page.locator("body"), "() => sound.state === 'closed'"));
  }

  private void leave() {
    named(page, BUTTON, "Change student").click();
    named(page, BUTTON, "Leave the class").click();
  }

  private void giveName(String name) {
    named(page, TEXTBOX, "Your name").fill(name);
    named(page, BUTTON, "Join").click();
  }

  private void readTheFirstStop() {
    named(page, HEADING, "1 of 3 From above").waitFor();
    named(page, CELL, "Tuff").waitFor();
    page.getByText("<img src=x onerror=alert(1)>").waitFor();
    page.waitForCondition(
        () -> holds(named(page, IMG, "A cliff"), "it => it.naturalWidth === 120"));
    named(page, BUTTON, "Listen").click();
    hold("Probe");
    land().click();
    page.locator(".figures").getByText("Faces").waitFor();
    page.locator(".lesson button[aria-pressed=false]").waitFor();
    assertThat(page.locator(".lesson .caution").allTextContents()).containsOnly("");
  }

  private void answerInWordsAndReload() throws IOException {
    named(page, RADIO, "A ridge").check();
    named(page, TEXTBOX, HEIGHT).fill("high");
    card(HEIGHT).locator(".caution:not(:empty)").waitFor();
    named(page, TEXTBOX, HEIGHT).fill("3,281 ft");
    awaitKept(SHAPE, HEIGHT);
    // The page goes before it has sent the last of these letters.
    named(page, TEXTBOX, WHY).pressSequentially("a f");
    page.reload();
    awaitKept(SHAPE, HEIGHT, WHY);
    assertThat(named(page, RADIO, "A ridge").isChecked()).isTrue();
    assertThat(named(page, TEXTBOX, HEIGHT).inputValue()).isEqualTo("3,281 ft");
    assertThat(named(page, TEXTBOX, WHY).inputValue()).isEqualTo("a f");

    named(page, TEXTBOX, WHY).fill("a faul");
    named(page, TEXTBOX, WHY).press("t");
    reveal("why", WHY);
    reveal("shape", SHAPE);
    assertThat(card(SHAPE).locator(".votes").allTextContents())
        .containsExactly("1 chose this", "1 chose this");
    assertThat(named(page, RADIO, "A valley").isDisabled()).isTrue();
    assertThat(Chromium.seriousViolations(page)).isEmpty();
  }

  private void answerOnTheGround() throws IOException {
    hosted.goTo(1);
    hold("Profile");
    land().click(new Locator.ClickOptions().setPosition(420, 220));
    land().click(new Locator.ClickOptions().setPosition(560, 220));
    page.locator(".measured-chart").getByText("Before").waitFor();
    assertThat(Chromium.seriousViolations(page)).isEmpty();

    named(page, BUTTON, "Drop your pin").click();
    land().click();
    page.getByText("Your pin is at").waitFor();
    assertThat(page.locator(".measured-chart").isVisible()).as("the profile stays").isTrue();
    card(OUTLINE).getByText("Or type its corners").click();
    card(OUTLINE).getByRole(TEXTBOX).focus();
    typePlace("0, 0");
    card(OUTLINE).getByText("That place is off the terrain.").waitFor();
    typeTheWood();
    awaitKept(PIN, OUTLINE);
    reveal("middle", PIN);
    assertThat(Chromium.seriousViolations(page)).isEmpty();
  }

  private void sketchWithTheMouse() throws IOException {
    hosted.goTo(2);
    named(page, BUTTON, "Sketch it").click();
    List<double[]> stroke = ridgeOnChart();
    page.mouse().move(stroke.get(0)[0], stroke.get(0)[1]);
    page.mouse().down();
    stroke.forEach(at -> page.mouse().move(at[0], at[1]));
    page.mouse().up();
    awaitKept(SKETCH);
    assertThat(page.locator(".chart-edge").count()).isOne();
    reveal("profile", SKETCH);
    page.locator(".chart-edge.truth").waitFor();
    page.waitForCondition(() -> page.locator(".chart-edge.answer").count() == 2);
    assertThat(Chromium.seriousViolations(page)).isEmpty();
  }

  @Test
  @Tag("long")
  void answersGivenWhileTheHostIsDownSurviveAReloadAndItsRestart() throws IOException {
    Chromium.join(page, hosted.address(), "Ana");
    named(page, RADIO, "A ridge").check();
    reveal("shape", SHAPE);
    hosted.interrupt();
    page.getByText("The connection was lost").waitFor();

    named(page, TEXTBOX, HEIGHT).fill("1000");
    named(page, TEXTBOX, WHY).fill("a fault");
    card(WHY).getByText("Sending your answer…").waitFor();
    page.navigate("about:blank");
    hosted = hosted.resume();
    hosted.reveal("why");
    hosted.goTo(1);
    // The host allows the last keystrokes a second and a half.
    long revealedNanos = System.nanoTime();
    patiently().until(() -> System.nanoTime() - revealedNanos > 2e9);
    page.navigate(Chromium.reachable(hosted.address()));

    // The answer that comes well after its reveal is kept for the teacher to rule on, as a
    // desktop's is.
    patiently()
        .untilAsserted(
            () ->
                assertThat(RidgeLesson.verdicts(hosted))
                    .containsExactly("Ana: RIGHT RIGHT NEEDS_TEACHER - - -"));
    hosted.goTo(0);
    awaitKept(SHAPE, HEIGHT, WHY);
    card(SHAPE).getByText("SECRET of the shape").waitFor();

    // This time the page stays open.
    hosted.interrupt();
    named(page, TEXTBOX, HEIGHT).fill("5");
    hosted = hosted.resume();
    awaitKept(HEIGHT);
    assertThat(RidgeLesson.verdicts(hosted))
        .containsExactly("Ana: RIGHT WRONG NEEDS_TEACHER - - -");
  }

  @Test
  @Tag("long")
  void aFingerOnAPhoneDropsAPinAndDrawsAnOutlineAndASketch() throws IOException {
    page =
        chromium.device(
            new Browser.NewContextOptions()
                .setViewportSize(390, 800)
                .setHasTouch(true)
                .setIsMobile(true));
    Chromium.join(page, hosted.address(), "Ana");
    named(page, RADIO, "A ridge").tap();
    hosted.goTo(1);
    named(page, BUTTON, "Drop your pin").tap();
    land().tap();
    awaitKept(PIN);
    named(page, BUTTON, "Draw your outline").tap();
    BoundingBox box = boxOf(land());
    for (int[] off : new int[][] {{-50, -30}, {50, -30}, {0, 50}, {-60, 40}}) {
      page.touchscreen().tap(box.x + box.width / 2 + off[0], box.y + box.height / 2 + off[1]);
    }
    card(OUTLINE).getByText("Corner 4").waitFor();
    named(page, BUTTON, "Undo point").tap();
    awaitKept(OUTLINE);
    assertThat(given("wood").places()).hasSize(3);

    hosted.goTo(2);
    named(page, BUTTON, "Sketch it").tap();
    dragAFinger(ridgeOnChart());
    reveal("profile", SKETCH);
    assertThat(RidgeLesson.verdicts(hosted).get(0))
        .startsWith("Ana: RIGHT - - RIGHT")
        .endsWith("RIGHT");
    assertThat(page.evaluate("document.documentElement.scrollWidth")).isEqualTo(390);
    assertThat(Chromium.seriousViolations(page)).isEmpty();
  }

  @Test
  @Tag("long")
  void theKeyboardAloneAnswersEveryQuestion() {
    Chromium.join(page, hosted.address(), "Ana");
    tabTo(named(page, RADIO, "A valley"));
    press("ArrowDown", 1);
    tabTo(named(page, TEXTBOX, HEIGHT));
    page.keyboard().type("1000");
    tabTo(named(page, TEXTBOX, WHY));
    page.keyboard().type("a fault");

    hosted.goTo(1);
    tabTo(named(page, BUTTON, "Drop your pin"));
    press("Enter", 1);
    tabTo(land());
    press("ArrowUp", 1);
    press("Enter", 1);
    card(PIN).getByText("Your pin is at").waitFor();
    tabTo(page.getByText("Or type its corners"));
    press("Enter", 1);
    press("Tab", 1);
    typeTheWood();

    hosted.goTo(2);
    tabTo(named(page, BUTTON, "Sketch it"));
    press("Enter", 1);
    page.locator(".chart-plot:focus").waitFor();
    // A step is 20 m up or down, and 100 m along.
    press("ArrowUp", 10);
    for (int point = 1; point <= 40; point++) {
      press("ArrowRight", 1);
      press(point <= 20 ? "ArrowUp" : "ArrowDown", 1);
    }
    page.getByText("100% of the way from A to B: 600 m").waitFor();
    tabTo(named(page, SLIDER, "Height of the pen"));
    press("ArrowUp", 1);
    awaitKept(SKETCH);

    assertThat(given("profile").heights().get(40)).isCloseTo(620, within(0.01));
    assertThat(RidgeLesson.verdicts(hosted))
        .containsExactly("Ana: RIGHT RIGHT RIGHT RIGHT RIGHT RIGHT");
  }

  private Locator card(String prompt) {
    return named(page, GROUP, prompt);
  }

  /** The land, once it is taking clicks for a tool or a question. */
  private Locator land() {
    return page.locator(".land[data-picking=true]:not([data-ground=none]) .land-views");
  }

  private static BoundingBox boxOf(Locator element) {
    return Objects.requireNonNull(element.boundingBox());
  }

  private static boolean holds(Locator element, String script) {
    return Objects.equals(element.evaluate(script), true);
  }

  private Answer given(String question) {
    return RidgeLesson.entry(hosted, "Ana", question).orElseThrow().answer();
  }

  private void hold(String tool) {
    named(page, BUTTON, tool).click();
    named(page, HEADING, tool).waitFor();
  }

  private void awaitKept(String... prompts) {
    for (String prompt : prompts) {
      card(prompt).getByText(KEPT).waitFor();
    }
  }

  private void reveal(String question, String prompt) {
    hosted.reveal(question);
    card(prompt).locator(".outcome p").first().waitFor();
    assertThat(card(prompt).locator(".outcome").textContent()).startsWith("Right.");
  }

  /** Types into the box that has the focus. */
  private void typePlace(String place) {
    page.keyboard().press("Control+a");
    page.keyboard().insertText(place);
    page.keyboard().press("Enter");
  }

  private void typeTheWood() {
    for (int i = 0; i < RidgeLesson.WOOD.size(); i++) {
      typePlace(RidgeLesson.WOOD.get(i));
      card(OUTLINE).getByText("Corner " + (i + 1)).waitFor();
    }
  }

  /** Where {@link #RIDGE} is on the screen, going by the chart's highest and lowest grid lines. */
  private List<double[]> ridgeOnChart() {
    Locator grid = page.locator(".chart-grid");
    page.waitForCondition(() -> boxOf(grid.first()).width > 100);
    BoundingBox foot = boxOf(grid.first());
    BoundingBox top = boxOf(grid.nth(4));
    return Stream.of(RIDGE)
        .map(at -> new double[] {foot.x + at[0] * foot.width, top.y + at[1] * (foot.y - top.y)})
        .toList();
  }

  private void dragAFinger(List<double[]> path) {
    CDPSession device = page.context().newCDPSession(page);
    for (int i = 0; i <= path.size(); i++) {
      String type = i == 0 ? "touchStart" : i < path.size() ? "touchMove" : "touchEnd";
      String point =
          i < path.size() ? "{x: %s, y: %s}".formatted(path.get(i)[0], path.get(i)[1]) : "";
      device.send(
          "Input.dispatchTouchEvent",
          JsonParser.parseString("{type: %s, touchPoints: [%s]}".formatted(type, point))
              .getAsJsonObject());
    }
  }

  private void tabTo(Locator control) {
    for (int presses = 0; !holds(control, "it => it === document.activeElement"); presses++) {
      assertThat(presses).as("presses of Tab to reach %s", control).isLessThan(60);
      press("Tab", 1);
    }
  }

  private void press(String key, int times) {
    for (int i = 0; i < times; i++) {
      page.keyboard().press(key);
    }
  }
}
