package org.overlook.network.replica;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.overlook.network.wire.Connection;
import org.overlook.network.wire.Message;

class SubscriberTest {
  private static final long MILLI = 1_000_000;

  private final List<Long> acks = new ArrayList<>();
  private final Subscriber subscriber =
      new Subscriber(
          new Connection() {
            @Override
            public void send(Message message) {
              acks.add(((Message.Ack) message).states());
            }

            @Override
            public void close() {}
          });

  @Test
  void freshStatesShareAnAcknowledgementButTheFirstHasItsOwn() {
    for (int millis = 0; millis <= 400; millis += 33) {
      subscriber.acknowledgeSoon(millis * MILLI, (millis + 1) * MILLI);
    }

    assertThat(acks).containsExactly(1L, 5L, 9L, 13L);
  }

  @Test
  void theLastStateIsAcknowledgedWhenItIs120MillisecondsOld() {
    subscriber.acknowledgeSoon(0, 0);
    subscriber.acknowledgeSoon(100 * MILLI, 130 * MILLI);

    subscriber.tick(219 * MILLI);
    assertThat(acks).containsExactly(1L);

    subscriber.tick(220 * MILLI);
    subscriber.tick(270 * MILLI);
    assertThat(acks).containsExactly(1L, 2L);
  }

  @Test
  void ticksBetweenFlowingStatesDoNotMoveTheirAcknowledgements() {
    for (int millis = 0; millis <= 400; millis++) {
      if (millis % 33 == 0) {
        subscriber.acknowledgeSoon(millis * MILLI, millis * MILLI);
      }
      subscriber.tick(millis * MILLI);
    }

    assertThat(acks).containsExactly(1L, 5L, 9L, 13L);
  }

  @Test
  void lateStatesAreAcknowledgedAtOnce() {
    LongStream.of(0, 33, 66)
        .forEach(millis -> subscriber.acknowledgeSoon(millis * MILLI, 300 * MILLI));

    assertThat(acks).containsExactly(1L, 2L, 3L);
  }

  @Test
  void aBurstIsAcknowledgedByEights() {
    IntStream.range(0, 20).forEach(i -> subscriber.acknowledgeSoon(0, 0));

    assertThat(acks).containsExactly(1L, 9L, 17L);
  }
}
