package org.overlook.browser;

import static com.microsoft.playwright.options.AriaRole.BUTTON;
import static com.microsoft.playwright.options.AriaRole.HEADING;
import static com.microsoft.playwright.options.AriaRole.TEXTBOX;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.overlook.bench.web.Chromium.named;
import static org.overlook.browser.HostedClass.patiently;

import com.microsoft.playwright.Page;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.overlook.bench.web.Chromium;
import org.overlook.core.classroom.leading.LeadRules;
import org.overlook.network.session.AdmissionState;
import org.overlook.network.session.RosterEntry;
import org.overlook.network.session.RosterEntry.Presence;

/** The real page in Chromium: joining, coming back, the banner, and leaving. */
class PageShellTest {
  private static Chromium chromium;

  @TempDir Path home;
  private HostedClass hosted;

  @BeforeAll
  static void startBrowser() {
    chromium = new Chromium(Chromium.Graphics.NONE);
  }

  @AfterAll
  static void stopBrowser() {
    chromium.close();
  }

  @BeforeEach
  void openClass() throws IOException {
    hosted = HostedClass.open(home);
  }

  @AfterEach
  void closeClass() {
    List<String> errors = chromium.errors();
    chromium.closeDevices();
    hosted.close();
    assertThat(errors).isEmpty();
  }

  @Test
  void aStudentJoinsObeysTheRulesAndComesBackAsTheSamePerson() throws IOException {
    Page page = chromium.device(1366, 768);
    List<String> frames = new ArrayList<>();
    page.onWebSocket(
        socket -> {
          socket.onFrameSent(frame -> frames.add(new String(frame.binary(), ISO_8859_1)));
          socket.onFrameReceived(frame -> frames.add(new String(frame.binary(), ISO_8859_1)));
        });
    Chromium.join(page, hosted.address(), "<b>Wilhelmina</b>");
    int id = hosted.awaitRoster("<b>Wilhelmina</b>", Presence.FOLLOWING);
    assertThat(page.evaluate("isSecureContext")).isEqualTo(false);
    page.locator("#student").getByText("<b>Wilhelmina</b>").waitFor();

    hosted.order(rules -> rules.in(LeadRules.Mode.EXPLORE));
    named(page, BUTTON, "Back to the class").click();
    named(page, BUTTON, "Explore").waitFor();
    hosted.order(rules -> rules.withEyesUp(true));
    named(page, HEADING, "Eyes up").waitFor();
    assertThat(page.evaluate("document.getElementById('class').inert")).isEqualTo(true);
    page.keyboard().press("F1");
    assertThat(page.locator("dialog[open]").count()).isZero();

    // A page that is cut off is uncovered, and covered again once the host has restarted.
    hosted.interrupt();
    page.getByText("The connection was lost. Reconnecting…").waitFor();
    assertThat(named(page, HEADING, "Eyes up").count()).isZero();
    hosted = hosted.resume();
    named(page, HEADING, "Eyes up").waitFor();
    page.reload();
    named(page, HEADING, "Eyes up").waitFor();

    assertThat(hosted.instructor.roster()).extracting(RosterEntry::id).containsExactly(id);
    assertThat(frames).hasSizeGreaterThan(20);
    assertThat(String.join("", frames))
        .doesNotContain("Wilhelmina", hosted.instructor.link().code().toString(), "eyesUp");

    hosted.close();
    named(page, HEADING, "The class has ended").waitFor();
    assertThat(page.evaluate("localStorage.length")).isEqualTo(0);
  }

  @Test
  void theEndedPageLeadsToTheNextClassOnceItHasStarted() throws IOException {
    Page page = Chromium.join(chromium.device(1366, 768), hosted.address(), "Wilhelmina");
    page.reload();
    Chromium.awaitSeat(page);
    int port = URI.create(hosted.address()).getPort();

    hosted.close();
    named(page, BUTTON, "Join another class").click();
    named(page, HEADING, "The next class has not started").waitFor();
    assertThat(page.evaluate("document.querySelector('#door img').naturalWidth")).isNotEqualTo(0);

    hosted = HostedClass.openAt(home, port);
    named(page, BUTTON, "Join another class").click();
    named(page, TEXTBOX, "Join code").fill(hosted.instructor.link().code().toString());
    named(page, TEXTBOX, "Your name").fill("Ben");
    named(page, BUTTON, "Join").click();
    hosted.awaitRoster("Ben", Presence.FOLLOWING);
  }

  @Test
  @Tag("long")
  void aSecondTabTakesTheSeatAndTheNextStudentFindsNothingOfTheLast() {
    Page first = Chromium.join(chromium.device(390, 800), hosted.address(), "Wilhelmina");
    int id = hosted.awaitRoster("Wilhelmina", Presence.FOLLOWING);

    Page second = first.context().newPage();
    second.navigate(Chromium.reachable(hosted.address()).replaceFirst("#.*", ""));
    Chromium.awaitSeat(second);
    named(first, HEADING, "The class is open in another tab").waitFor();
    assertThat(hosted.instructor.roster()).extracting(RosterEntry::id).containsExactly(id);

    named(second, BUTTON, "Change student").click();
    named(second, BUTTON, "Leave the class").click();
    named(second, TEXTBOX, "Your name").fill("Ben");
    named(second, BUTTON, "Join").click();
    Chromium.awaitSeat(second);

    patiently()
        .untilAsserted(
            () ->
                assertThat(hosted.instructor.roster())
                    .extracting(RosterEntry::name)
                    .containsExactly("Ben"));
    assertThat(second.content()).contains("Ben").doesNotContain("Wilhelmina");
    assertThat(first.content()).doesNotContain("Wilhelmina");
  }

  @Test
  @Tag("long")
  void theShortAddressAsksForTheCodeAndTheDoorSaysWhatIsWrong() throws IOException {
    hosted.instructor.admissionControl().askAboutNamesakes();
    Chromium.join(chromium.device(820, 1180), hosted.address(), "Ana");
    Page page = chromium.device(390, 800);
    page.navigate(Chromium.reachable(hosted.address()).replaceFirst("#.*", ""));

    named(page, TEXTBOX, "Join code").fill("abc");
    named(page, TEXTBOX, "Your name").fill("Ana");
    named(page, BUTTON, "Join").click();
    page.getByText("A join code has 12 letters and digits").waitFor();
    assertThat(Chromium.seriousViolations(page)).isEmpty();
    named(page, TEXTBOX, "Join code")
        .fill(hosted.instructor.link().code().toString().replace('-', ' '));
    page.keyboard().press("Enter");

    named(page, HEADING, "Waiting to be let in").waitFor();
    AdmissionState.Newcomer waiting =
        patiently()
            .until(
                () ->
                    hosted.instructor.admissionControl().admissionState().waiting().stream()
                        .findAny(),
                Optional::isPresent)
            .orElseThrow();
    hosted.instructor.admissionControl().answer(waiting, true);
    Chromium.awaitSeat(page);
    assertThat(Chromium.seriousViolations(page)).isEmpty();

    patiently().until(() -> hosted.instructor.roster().size() == 2);
    hosted.instructor.admissionControl().remove(hosted.instructor.roster().get(1).id());
    page.getByText("The instructor has removed you from the class.").waitFor();
    assertThat(page.locator("#stage").count()).isZero();
  }
}
