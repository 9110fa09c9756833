package org.overlook.desktop.ui.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FramePacingTest {
  @ParameterizedTest
  @CsvSource({"60, false, 2, 100", "60, true, 8, 30", "15, false, 1, 50"})
  void everyFrameAt29ASecondLastsTheSameNumberOfPulses(
      int hertz, boolean slowly, int pulsesEach, int percent) {
    FramePacing framePacing = new FramePacing(0);
    Duration period = Duration.ofSeconds(1).dividedBy(29);

    for (long pulse = 1; pulse <= 1000; pulse++) {
      assertThat(framePacing.isDue(pulse * 1_000_000_000 / hertz, period, slowly))
          .isEqualTo(pulse % pulsesEach == 0);
    }

    assertThat(framePacing.percentOfRealSpeed()).isEqualTo(percent);
  }
}
