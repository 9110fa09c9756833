package org.overlook.shipping;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.overlook.windows.Screen;

@Timeout(300)
@EnabledOnOs(value = OS.LINUX, disabledReason = "It needs Xvfb.")
class SmallHeapTest {
  @TempDir private Path folder;

  @ParameterizedTest
  @CsvSource({
    "12, lesson worksheet reading-the-land --out sheet.pdf",
    "12, host reading-the-land --headless --bind 127.0.0.1 --port 0 --seconds 5",
    "16, render reading-the-land --out view.png"
  })
  void runningOutOfMemoryEndsTheCommandWithAdvice(int megabytes, String command)
      throws IOException {
    try (Screen screen = new Screen(folder);
        Terminal terminal = Terminal.launcher(folder)) {
      // The launcher may have to build first, and would say so.
      terminal.run("--version");
      terminal.environment().put("DISPLAY", screen.display());
      terminal.environment().put("OVERLOOK_JAVA_OPTS", "-Xmx" + megabytes + "m");

      Process process = terminal.start(command.split(" "));

      assertThat(process.onExit()).succeedsWithin(Duration.ofSeconds(60));
      assertThat(process.exitValue()).isOne();
      assertThat(terminal.errorsOf(process))
          .doesNotContain("Exception in thread", "fault of its own")
          .contains("memory", "OVERLOOK_JAVA_OPTS=-Xmx");
    }
  }
}
