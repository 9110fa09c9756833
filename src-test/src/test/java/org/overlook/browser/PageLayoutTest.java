package org.overlook.browser;

import static com.microsoft.playwright.options.AriaRole.BUTTON;
import static org.assertj.core.api.Assertions.assertThat;
import static org.overlook.bench.web.Chromium.named;
import static org.overlook.browser.HostedClass.patiently;

import com.microsoft.playwright.Mouse;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.overlook.bench.web.Chromium;
import org.overlook.core.classroom.leading.LeadRules;
import org.overlook.lesson.format.PackFiles;

/** The land comes first on the real page too. */
@Tag("long")
class PageLayoutTest {
  private static final String LESSON =
      """
      format: 2
      title: Pins
      terrain: jacksboro-fault
      stops:
        - title: One pin
          view: {at: "36.35, -84.25", altitude: 6000 m, heading: 0, pitch: -90}
          look: {colours: slope}
          tools: [probe, ruler]
          pins:
            - {at: "36.35, -84.25", label: Top}
      """;

  @TempDir Path home;

  @Test
  void thereIsOneBarAndTheLegendSlidesOffAPin() throws IOException {
    Path lesson = Files.writeString(home.resolve("lesson.yaml"), LESSON);
    try (HostedClass hosted = HostedClass.teach(home.resolve("home"), PackFiles.read(lesson));
        Chromium chromium = new Chromium(Chromium.Graphics.NONE)) {
      Page page = Chromium.join(chromium.device(1366, 768), hosted.address(), "Ana");
      hosted.order(rules -> rules.in(LeadRules.Mode.EXPLORE));
      page.locator(".land[data-role=PILOT][data-ground=sharp]").waitFor();
      named(page, BUTTON, "Ruler").waitFor();

      BoundingBox land = page.locator(".land").boundingBox();
      assertThat(land.width).isGreaterThanOrEqualTo(0.7 * 1366);
      assertThat(land.y).isLessThan(50);

      // The pin is in the middle of the map, which is dragged until the pin is under the legend.
      BoundingBox legend = page.locator(".land-legend").boundingBox();
      double pinY = legend.y + legend.height / 2;
      page.mouse().move(land.x + land.width / 2, land.y + land.height / 2);
      page.mouse().down();
      page.mouse().move(legend.x + legend.width / 2, pinY, new Mouse.MoveOptions().setSteps(5));
      patiently()
          .pollInSameThread()
          .until(() -> page.locator(".land-legend").boundingBox().y + legend.height < pinY - 27);

      BoundingBox banner = page.locator(".banner").boundingBox();
      double highY = banner.y + banner.height;
      page.mouse().move(banner.x + banner.width / 2, highY, new Mouse.MoveOptions().setSteps(5));
      patiently().pollInSameThread().until(() -> page.locator(".banner").boundingBox().y > highY);
      page.mouse().up();

      assertThat(Chromium.seriousViolations(page)).isEmpty();
      assertThat(chromium.errors()).isEmpty();
    }
  }
}
