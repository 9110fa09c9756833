package org.overlook.windows;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.overlook.bench.classroom.NatsServer;
import org.overlook.core.classroom.StudentStation;
import org.overlook.network.session.JoinLink;
import org.overlook.network.session.JoinStatus;

@Tag("long")
@Timeout(400)
@EnabledOnOs(value = OS.LINUX, disabledReason = "It needs Xvfb and nats-server.")
class NatsWindowTest {
  @TempDir private Path folder;

  @Test
  void anInstructorLeadsThroughTheServerThatTheyType() throws IOException {
    NatsServer server = new NatsServer(folder, "authorization { token: \"chalk\" }");
    try (server;
        User teacher = new User(folder, "open", "jacksboro-fault")) {
      String address = "nats://chalk@127.0.0.1:" + server.port();
      teacher.click("#bar-lead");
      teacher.click("#lead-anywhere");
      teacher.type("#lead-server", address.replace("chalk", "cheese"));
      teacher.click("#lead-start");
      teacher.see("The token was refused");
      teacher.see("#lead-server", "cheese");

      teacher.type("#lead-server", address);
      teacher.click("#lead-start");
      teacher.see("#door-address", "Through 127.0.0.1. Browsers cannot join.");
      try (StudentStation ada =
          StudentStation.join(JoinLink.parse(address, teacher.see("#door-code")), "Ada")) {
        teacher.see("#class-summary", "1 following");
        server.close();
        teacher.see("The NATS server is out of reach");
        User.SOON.until(() -> ada.status() instanceof JoinStatus.Reconnecting);
      }
    }
  }
}
