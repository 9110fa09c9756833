package org.overlook.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static com.microsoft.playwright.options.AriaRole.BUTTON;
import static com.microsoft.playwright.options.AriaRole.RADIO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.overlook.bench.web.Chromium.named;
import static org.overlook.browser.HostedClass.patiently;

import com.microsoft.playwright.Page;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.overlook.bench.web.Chromium;
import org.overlook.core.classroom.leading.LeadRules;
import org.overlook.core.session.LessonRun;

/** Students in a real browser go at their own pace, and make up what they missed. */
@Tag("long")
@Timeout(300)
class PageSelfPacedTest {
  @TempDir Path folder;
  private Chromium chromium;
  private HostedClass hosted;

  @BeforeEach
  void teach() throws IOException {
    chromium = new Chromium(Chromium.Graphics.NONE);
    hosted = RidgeLesson.teach(folder);
  }

  @AfterEach
  void endClass() {
    List<String> errors = chromium.errors();
    chromium.close();
    hosted.close();
    assertThat(errors).isEmpty();
  }

  @Test
  void aStudentKeepsTheirStopAndTheirCheckThroughAReloadAndACrash() throws IOException {
    Page ana = Chromium.join(chromium.device(1366, 768), hosted.address(), "Ana");
    awaitStop(ana, "1 of 3");
    assertThat(named(ana, BUTTON, "Next")).hasCount(0);

    hosted.order(rules -> rules.in(LeadRules.Mode.SELF_PACED).revealingAtOnce(true));
    named(ana, RADIO, "A valley").check();
    named(ana, BUTTON, "Check").first().waitFor();
    named(ana, BUTTON, "Check").first().click();
    ana.getByText("SECRET of the shape").waitFor();
    assertThat(ana.getByText("SECRET of the height")).hasCount(0);
    // axe takes a prompt that is scrolled out of sight for a missing label.
    ana.locator(".lesson textarea").scrollIntoViewIfNeeded();
    assertThat(Chromium.seriousViolations(ana)).isEmpty();
    ana.mouse().move(800, 400);
    ana.mouse().wheel(0, -300);
    named(ana, BUTTON, "Reset the view").waitFor();
    named(ana, BUTTON, "Next").click();
    awaitStop(ana, "2 of 3");
    assertThat(named(ana, BUTTON, "Reset the view")).hasCount(0);
    named(ana, BUTTON, "Next").click();
    awaitStop(ana, "3 of 3");
    ana.reload();
    awaitStop(ana, "3 of 3");
    patiently().until(() -> stopsInTheGrid().equals(List.of(2)));

    hosted.interrupt();
    ana.getByText("The connection was lost").waitFor();
    hosted = hosted.resume();
    ana.getByText("Go at your own pace").waitFor();
    named(ana, BUTTON, "Back").click();
    awaitStop(ana, "2 of 3");

    hosted.order(LeadRules::gathered);
    awaitStop(ana, "1 of 3");
    assertThat(named(ana, BUTTON, "Next")).hasCount(0);
    assertThat(named(ana, RADIO, "A ridge")).isDisabled();
  }

  @Test
  void aLatecomerMakesUpARevealedQuestionWithoutHavingSeenItsAnswer() {
    hosted.reveal("shape");
    hosted.goTo(2);
    Page bo = Chromium.join(chromium.device(390, 760), hosted.address(), "Bo");

    named(bo, BUTTON, "Make up 1 missed question").click();
    awaitStop(bo, "1 of 3");
    named(bo, RADIO, "A ridge").check();
    assertThat(bo.getByText("SECRET")).hasCount(0);
    named(bo, BUTTON, "Check").click();
    bo.getByText("SECRET of the shape").waitFor();
    named(bo, BUTTON, "Back to the class").click();

    awaitStop(bo, "3 of 3");
    assertThat(RidgeLesson.entry(hosted, "Bo", "shape").orElseThrow().wasMadeUp()).isTrue();
  }

  private List<Integer> stopsInTheGrid() {
    List<Integer> stops = new ArrayList<>();
    hosted.act(
        nowNanos ->
            hosted
                .terrain
                .lesson()
                .flatMap(LessonRun::classPace)
                .orElseThrow()
                .rows()
                .forEach(row -> row.stop().ifPresent(stops::add)));
    return stops;
  }

  private static void awaitStop(Page page, String words) {
    page.locator(".stop-number").getByText(words).waitFor();
  }
}
