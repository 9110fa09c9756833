package org.overlook.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static com.microsoft.playwright.options.AriaRole.BUTTON;
import static com.microsoft.playwright.options.AriaRole.COMBOBOX;
import static com.microsoft.playwright.options.AriaRole.TEXTBOX;
import static org.assertj.core.api.Assertions.assertThat;
import static org.overlook.bench.web.Chromium.named;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Mouse;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.WaitForSelectorState;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.overlook.bench.web.Chromium;
import org.overlook.core.classroom.leading.LeadRules;

/** A student in a real browser draws a map, keeps it through a crash of the host, and saves it. */
@Tag("long")
@Timeout(300)
class PageOwnMapTest {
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
  void aMapIsDrawnDraggedKeptAndSaved() throws IOException {
    Page ana = Chromium.join(chromium.device(1366, 768), hosted.address(), "Ana");
    named(ana, BUTTON, "Places").click();
    named(ana, BUTTON, "Line").click();
    ana.getByText("Click where the line starts").waitFor();
    ana.locator(".land[data-picking=true]:not([data-ground=none])").waitFor();
    BoundingBox land = ana.locator(".land-views").boundingBox();
    double x = land.x + land.width / 2;
    double y = land.y + land.height / 2;
    ana.mouse().click(x - 150, y);
    ana.mouse().click(x + 150, y);
    named(ana, BUTTON, "Finish").click();
    named(ana, TEXTBOX, "Name").fill("Fold <i>axis</i>");
    JsonNode before = export(ana).at("/0/geometry/coordinates");

    ana.mouse().move(x + 150, y);
    ana.mouse().down();
    ana.mouse().move(x + 150, y - 80, new Mouse.MoveOptions().setSteps(5));
    ana.mouse().up();
    JsonNode after = export(ana).at("/0/geometry/coordinates");
    assertThat(after.get(0)).isEqualTo(before.get(0));
    assertThat(after.at("/1/1").asDouble()).isGreaterThan(before.at("/1/1").asDouble() + 0.001);
    named(ana, BUTTON, "Undo").click();
    assertThat(export(ana).at("/0/geometry/coordinates")).isEqualTo(before);

    keepAProbe(ana, x, y + 30);
    assertThat(Chromium.seriousViolations(ana)).isEmpty();
    hosted.interrupt();
    ana.getByText("The connection was lost").waitFor();
    hosted = hosted.resume();
    ana.reload();
    named(ana, BUTTON, "Places").click();
    ana.getByText("2 items")
        .waitFor(new Locator.WaitForOptions().setState(WaitForSelectorState.ATTACHED));
    assertThat(export(ana).findValuesAsText("name")).containsExactly("Fold <i>axis</i>", "Probe 1");

    Page bo = Chromium.join(chromium.device(390, 760), hosted.address(), "Bo");
    named(bo, BUTTON, "Places").click();
    assertThat(named(bo, COMBOBOX, "On my map")).hasText("Nothing yet");
    named(bo, TEXTBOX, "Go to a place").fill("10T 578400 5094500");
    named(bo, BUTTON, "Go").click();
    bo.getByText("It is marked").waitFor();
    hosted.order(rules -> rules.in(LeadRules.Mode.SELF_PACED));
    named(bo, BUTTON, "Next").waitFor();
    named(bo, BUTTON, "Go").click();
    named(bo, BUTTON, "Reset the view").waitFor();

    hosted.close();
    Path last = ana.waitForDownload(() -> named(ana, BUTTON, "Save my map").click()).path();
    assertThat(last).content().contains("Probe 1");
    named(ana, BUTTON, "Join another class").click();
    ana.getByText("The next class has not started").waitFor();
    assertThat(named(ana, BUTTON, "Save my map").count()).isZero();
  }

  private static void keepAProbe(Page page, double x, double y) {
    named(page, BUTTON, "Probe").click();
    page.locator(".dock-hint").getByText("Click the ground").waitFor();
    page.mouse().click(x, y - 100);
    page.getByText("UTM (WGS84)").waitFor();
    named(page, BUTTON, "Keep on my map").click();
    page.getByText("“Probe 1” is on your map").waitFor();
    Path kml =
        page.waitForDownload(() -> named(page, COMBOBOX, "Save as").selectOption("KML")).path();
    assertThat(kml).content().contains("<Point>", "10N 57");
  }

  private static JsonNode export(Page page) throws IOException {
    Path file =
        page.waitForDownload(() -> named(page, COMBOBOX, "Export").selectOption("GEOJSON")).path();
    return new ObjectMapper().readTree(file.toFile()).get("features");
  }
}
