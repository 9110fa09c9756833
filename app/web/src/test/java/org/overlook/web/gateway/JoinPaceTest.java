package org.overlook.web.gateway;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class JoinPaceTest {
  private final JoinPace pace = new JoinPace();

  @Test
  void aCrowdAtOneAddressLeavesRoomForAnotherAndNobodyWaitsForEver() {
    assertThat(Stream.of("a", "a", "a", "a", "b", "c").filter(it -> pace.tryStart(it, 0)).toList())
        .containsExactly("a", "a", "b");
    assertThat(pace.tryStart("a", Duration.ofSeconds(21).toNanos())).isTrue();

    pace.beginTick();
    assertThat(pace.tryStart("c", 0)).isTrue();
  }
}
