package org.overlook.windows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.microsoft.playwright.Page;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.overlook.bench.web.Chromium;
import org.overlook.download.ArcGisServer;
import org.overlook.terrain.download.ServiceSettings;

/** The aerial photo's switch and the keyboard's cursor, in a class, by real clicks and keys. */
@Tag("long")
@Timeout(600)
@EnabledOnOs(value = OS.LINUX, disabledReason = "It needs Xvfb and xdotool.")
class LandControlsWindowsTest {
  @TempDir private Path folder;

  @Test
  void onePressBringsThePhotoToTheClassWhereAFollowerAimsByKeys() throws IOException {
    try (ArcGisServer usgs = new ArcGisServer();
        User teacher =
            new User(
                folder,
                Files.createTempDirectory(folder, "home"),
                Map.of(ServiceSettings.DRAPE_VARIABLE, usgs.basemaps()),
                "host",
                "reading-the-land",
                "--web",
                "--bind",
                "127.0.0.1",
                "--port",
                "0");
        User ada = new User(folder, "join", teacher.link(), "--name", "Ada");
        Chromium chromium = new Chromium(Chromium.Graphics.SOFTWARE)) {
      Page bo = QuickQuestionWindowsTest.join(chromium, teacher);
      usgs.mostWidth = 1024;
      usgs.mostHeight = 1024;
      ada.see("#lesson-stops", "1 of 8");
      assertThat(ada.sees("#drape-photo")).isFalse();
      assertThat(isStriped(ada)).isFalse();

      teacher.click("#drape-photo");
      User.SOON.until(() -> isStriped(ada));
      User.SOON.pollInSameThread().until(() -> isStriped(bo));
      teacher.click("#lesson-next");
      new LiteralStudent(ada, LessonWindows.lesson("reading-the-land")).arriveAt(2);
      assertThat(isStriped(ada)).as("the photo stays at the next stop").isTrue();
      teacher.click("#drape-photo");
      User.SOON.until(() -> !isStriped(ada));
      User.SOON.pollInSameThread().until(() -> !isStriped(bo));

      aimsByKeys(ada);
    }
  }

  @Test
  void theAircraftSaysWhyItTurnsAtTheEdge() throws IOException {
    try (User user = new User(folder, "open", "jacksboro-fault")) {
      user.click("#bar-fly");
      user.see("W and S set the speed");
      user.see("#map");
      assertThat(user.sees("#view-hint")).isFalse();

      user.click("#map", 0.5, 0.07);

      user.see("#view-hint", "turning back");
      user.miss("#view-hint");
    }
  }

  private static void aimsByKeys(User ada) throws IOException {
    ada.takeKeyboard();
    ada.click("#field-tool-PROBE");
    ada.xdotool("key", "Return");
    String middle = ada.see("#field-place");
    double across = ada.boundsOf("#key-cursor").getX();

    ada.xdotool("key", "Left", "Left", "Left", "shift+Right", "Return");

    User.SOON.untilAsserted(
        () -> {
          assertThat(ada.boundsOf("#key-cursor").getX()).isCloseTo(across - 46, within(1.0));
          assertThat(ada.see("#field-place")).isNotEqualTo(middle);
        });
    ada.see("#view-hint", "Enter clicks");
  }

  /** Whether much of the land is the pure red of the test service's stripes, in sun or shade. */
  private static boolean isStriped(User user) throws IOException {
    return isStriped(user.pictureOf("#viewport"));
  }

  private static boolean isStriped(Page page) throws IOException {
    return isStriped(ImageIO.read(new ByteArrayInputStream(page.locator(".land").screenshot())));
  }

  private static boolean isStriped(BufferedImage land) {
    int[] pixels = land.getRGB(0, 0, land.getWidth(), land.getHeight(), null, 0, land.getWidth());
    long red =
        Arrays.stream(pixels)
            .filter(it -> (it >> 16 & 0xff) > 80 + Math.max(it >> 8 & 0xff, it & 0xff))
            .count();
    return red > pixels.length / 50;
  }
}
