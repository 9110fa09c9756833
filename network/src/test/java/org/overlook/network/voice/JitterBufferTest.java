package org.overlook.network.voice;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;

class JitterBufferTest {
  private final JitterBuffer jitterBuffer = new JitterBuffer();
  private final List<Integer> delays = new ArrayList<>();
  private int concealed;

  @Test
  void aSteadyTalkIsPlayedWholeSixtyMillisecondsBehindThoughItsNumbersWrap() {
    run(200, spoken -> spoken, 20);

    assertThat(delays).hasSize(200).containsOnly(60);
    assertThat(concealed).isZero();
    assertThat(jitterBuffer.isIdle()).isTrue();
  }

  @Test
  void afterALongStallItIsBackInThePresentAndLaterAsCloseAsBefore() {
    run(1000, spoken -> spoken >= 1000 && spoken < 3000 ? 3000 : spoken, 20);

    assertThat(delays).allMatch(delay -> delay <= 200);
    assertThat(delays.get(delays.size() - 1)).isBetween(40, 70);
    assertThat(concealed).as("half a second, then silence").isEqualTo(25);
  }

  @Test
  void aSoundCardThatTakesThreeFramesAtOnceIsNotChased() {
    run(1000, spoken -> spoken, 60);

    assertThat(1000 - delays.size() + concealed).isLessThanOrEqualTo(2);
  }

  @Test
  void stallsThatRecurSpoilOnlyTheFirst() {
    run(1000, spoken -> spoken % 2000 >= 1860 ? spoken / 2000 * 2000 + 2000 : spoken, 20);

    assertThat(concealed).as("of ten stalls of seven frames").isBetween(1, 7);
  }

  /** Times are in milliseconds. The speaker wakes every so often, and fills what has emptied. */
  private void run(int frames, IntUnaryOperator arrival, int wakeMillis) {
    int first = Short.MAX_VALUE - 100;
    int next = 0;
    for (int now = 0; now < frames * 20 + 400; now += 20) {
      for (; next <= frames && arrival.applyAsInt(next * 20) <= now; next++) {
        jitterBuffer.offer(
            (short) (first + next), new byte[next < frames ? 1 : 0], now * 1_000_000L);
      }
      for (int turn = 0; now % wakeMillis == 0 && turn < wakeMillis / 20; turn++) {
        JitterBuffer.Turn played = jitterBuffer.next(now * 1_000_000L);
        if (played instanceof JitterBuffer.Frame frame) {
          delays.add(now - (int) (frame.sequence() - first) * 20);
        }
        concealed += played == JitterBuffer.Gap.CONCEAL ? 1 : 0;
      }
    }
  }
}
