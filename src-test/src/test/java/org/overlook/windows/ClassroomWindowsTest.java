package org.overlook.windows;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.overlook.network.session.JoinLink;

@Timeout(400)
@EnabledOnOs(value = OS.LINUX, disabledReason = "It needs Xvfb and xdotool.")
class ClassroomWindowsTest {
  @TempDir private Path folder;

  @Test
  void aStudentJoinsChatsExploresAndIsGatheredByRealClicks() throws IOException {
    try (User teacher =
            new User(folder, "host", "jacksboro-fault", "--bind", "127.0.0.1", "--port", "0");
        User ada = new User(folder)) {
      ada.click("#start-join");
      ada.type("#join-link", teacher.link());
      ada.type("#join-name", "Ada");
      ada.click("#join-join");
      ada.see("Following the instructor");
      teacher.see("#class-summary", "1 following");
      String home = teacher.see("#gauge-position");

      ada.click("#side-chat");
      ada.type("#chat-input", "Is <b>this</b> a fault?");
      ada.xdotool("key", "Return");
      teacher.see("#side-chat", "1");
      teacher.click("#side-chat");
      teacher.see("Is <b>this</b> a fault?");

      teacher.click("#side-people");
      teacher.click("#lectern-explore");
      ada.see("You are exploring");
      ada.click("#map", 0.8, 0.2);
      User.SOON.until(() -> !ada.see("#gauge-position").equals(home));
      teacher.see("#class-summary", "1 exploring");

      teacher.click("#lectern-gather");
      ada.see("Following the instructor");
      ada.see("#gauge-position", home);

      teacher.click("#field-tool-RULER");
      teacher.click("#map", 0.25, 0.5);
      teacher.click("#map", 0.75, 0.5);
      teacher.see("#field-bearing", "90° E");
      ada.see("#field-facts", teacher.see("#field-facts"));

      teacher.click("#lectern-eyes");
      ada.see("Please look at your instructor");
    }
  }

  @Test
  @Tag("long")
  void aClassThatHasEndedLeavesNeitherItsMeasurementNorItsCode() throws IOException {
    try (User teacher =
            new User(folder, "host", "jacksboro-fault", "--bind", "127.0.0.1", "--port", "0");
        User ada = new User(folder)) {
      JoinLink link = JoinLink.parse(teacher.link(), "");
      ada.click("#start-join");
      ada.type("#join-link", link.toString());
      ada.type("#join-name", "Ada");
      ada.click("#join-join");
      teacher.see("#class-summary", "1 following");
      teacher.click("#field-tool-RULER");
      teacher.click("#map", 0.25, 0.5);
      teacher.click("#map", 0.75, 0.5);
      ada.see("#field-bearing", "90° E");

      teacher.click("#class-end");
      teacher.click("#end-yes");

      teacher.miss("#field-bearing");
      ada.miss("#field-bearing");
      ada.click("#bar-home");
      ada.click("#start-join");
      assertThat(ada.see("#join-link")).isEqualTo(link.address());
    }
  }
}
