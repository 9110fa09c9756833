package org.overlook.desktop.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.OptionalInt;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FrameCapTest {
  @ParameterizedTest
  @CsvSource({
    "60, 30, 300",
    "60, 20, 200",
    "60, 10, 100",
    "144, 30, 300",
    "50, 15, 150",
    "12, 30, 120"
  })
  void tenSecondsOfPulsesGiveTheChosenRateOrAllThatThereAre(int hertz, int limit, int frames) {
    FrameCap cap = new FrameCap(0);

    long admitted = pulses(hertz).filter(nanos -> cap.admits(nanos, OptionalInt.of(limit))).count();

    assertThat(admitted).isCloseTo(frames, within(1L));
  }

  @Test
  void withoutALimitEveryPulseIsAFrame() {
    FrameCap cap = new FrameCap(0);

    assertThat(pulses(144).filter(nanos -> cap.admits(nanos, OptionalInt.empty()))).hasSize(1440);
  }

  @Test
  void aLongHitchIsNotMadeUpFor() {
    FrameCap cap = new FrameCap(-60_000_000_000L);

    assertThat(pulses(60).filter(nanos -> cap.admits(nanos, OptionalInt.of(10))).count())
        .isCloseTo(100, within(1L));
  }

  private static LongStream pulses(int hertz) {
    return LongStream.range(0, 10L * hertz).map(pulse -> pulse * 1_000_000_000 / hertz);
  }
}
