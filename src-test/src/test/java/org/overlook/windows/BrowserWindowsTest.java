package org.overlook.windows;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.zxing.BinaryBitmap;
import com.google.zxing.NotFoundException;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.ReaderException;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.overlook.bench.web.BrowserClient;
import org.overlook.core.classroom.doctor.CheckResult;
import org.overlook.core.classroom.doctor.ConnectionCheck;

/** A real window leads a student who has only what its screen shows. */
@Tag("long")
@Timeout(400)
@EnabledOnOs(value = OS.LINUX, disabledReason = "It needs Xvfb and xdotool.")
class BrowserWindowsTest {
  @TempDir private Path folder;

  @Test
  void aBrowserJoinsByTheQrCodeAndObeysTheTeachersControls() throws Exception {
    try (User teacher = new User(folder, "open", "jacksboro-fault")) {
      teacher.click("#bar-lead");
      teacher.click("#lead-anywhere");
      teacher.see("Browsers cannot join a class through NATS");
      teacher.click("#lead-alone");
      teacher.click("#lead-start");
      String address = awaitScan(teacher, "#door-qr");
      assertThat(address)
          .isEqualTo("http://" + teacher.see("#door-address") + "/#" + teacher.see("#door-code"));
      List<CheckResult> steps = new ArrayList<>();
      ConnectionCheck.run(address, "", steps::add);
      assertThat(steps).hasSize(5).allMatch(step -> step.result() == CheckResult.Result.OK);

      try (BrowserClient ada = BrowserClient.seated(address, "Ada")) {
        teacher.see("#class-summary", "1 following");
        control(teacher, ada);
        choose(teacher, "Remove from the class");
        teacher.click("#remove-yes");
        ada.await("seat", seat -> seat.path("status").asText().equals("removed"));
      }

      User.SOON.until(() -> !address.endsWith(teacher.see("#door-code")));
      teacher.click("#door-project");
      String changed = awaitScan(teacher, ".with-qr .qr-code");
      assertThat(teacher.boundsOf(".with-qr .qr-code").getHeight()).isGreaterThan(500);
      BrowserClient.seated(changed, "Bo").close();
    }
  }

  @Test
  void theChoiceToKeepBrowsersOutIsRemembered() throws IOException {
    Path home = Files.createDirectory(folder.resolve("home"));
    for (boolean first : List.of(true, false)) {
      try (User teacher = new User(folder, home, "open", "jacksboro-fault")) {
        teacher.click("#bar-lead");
        teacher.click("#lead-alone");
        if (first) {
          teacher.click("#lead-browsers");
        }
        teacher.click("#lead-start");
        teacher.see("#class-summary", "Students choose Join a class");
        assertThat(teacher.sees("#door-qr")).isFalse();
      }
    }
  }

  private static void control(User teacher, BrowserClient ada) throws IOException {
    teacher.click("#lectern-explore");
    ada.await("follow", it -> it.path("free").asBoolean());
    teacher.see("#class-summary", "1 exploring");
    teacher.click("#lectern-gather");
    ada.await("follow", it -> !it.path("free").asBoolean());
    teacher.click("#lectern-eyes");
    ada.await("follow", it -> it.path("eyesUp").asBoolean());
    teacher.click("#lectern-eyes");
    ada.await("follow", it -> !it.path("eyesUp").asBoolean());
    choose(teacher, "Mute their chat and voice");
    ada.await("voice", it -> it.path("forbidden").asText().contains("muted you"));
    choose(teacher, "Look through their eyes");
    ada.await("follow", it -> it.path("watched").asBoolean());
  }

  private static void choose(User teacher, String action) throws IOException {
    teacher.click(".person .menu-button");
    teacher.click(action);
  }

  /** Reads a QR code off the screen, once it has been drawn. */
  private static String awaitScan(User teacher, String what) {
    return User.SOON
        .ignoreException(NotFoundException.class)
        .until(() -> scan(teacher.pictureOf(what)), text -> !text.isEmpty());
  }

  private static String scan(BufferedImage picture) throws ReaderException {
    int width = picture.getWidth();
    int height = picture.getHeight();
    int[] pixels = picture.getRGB(0, 0, width, height, null, 0, width);
    return new QRCodeReader()
        .decode(
            new BinaryBitmap(new HybridBinarizer(new RGBLuminanceSource(width, height, pixels))))
        .getText();
  }
}
