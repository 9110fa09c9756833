package org.overlook.network.trust;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;

class GuessThrottleTest {
  private final GuessThrottle throttle = new GuessThrottle();

  @Test
  void oneAddressGetsTenTriesAndThenOneASecond() {
    assertThat(guessesInAMinute(attempt -> "guesser")).isEqualTo(10 + 59);
  }

  @Test
  void changingAddressGainsOnlyTenfold() {
    assertThat(guessesInAMinute(attempt -> "address " + attempt)).isBetween(690, 700);
  }

  @Test
  void aGuesserDoesNotHoldUpOthers() {
    for (int i = 0; i < 10; i++) {
      throttle.wrongTry("guesser", 0);
    }

    assertThat(throttle.allows("guesser", 0)).isFalse();
    assertThat(throttle.allows("classmate", 0)).isTrue();
  }

  private int guessesInAMinute(IntFunction<String> address) {
    int guesses = 0;
    for (int millis = 0; millis < 60_000; millis++) {
      if (throttle.allows(address.apply(millis), millis * 1_000_000L)) {
        throttle.wrongTry(address.apply(millis), millis * 1_000_000L);
        guesses++;
      }
    }
    return guesses;
  }
}
