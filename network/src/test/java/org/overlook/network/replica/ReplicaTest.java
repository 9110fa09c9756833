package org.overlook.network.replica;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.overlook.network.replica.Replica.Snapshot;
import org.overlook.network.wire.Message.Offer;
import org.overlook.network.wire.Message.State;

class ReplicaTest {
  private final Replica<Double> replica = new Replica<>("level", new TestGauge());

  @Test
  void keepsTheNewestSafeState() {
    offer(1, 5, 0, 50);
    offer(1, 4, 0, 40);
    offer(1, 5, 0, 51);
    assertThat(offer(1, 7, 0, Double.NaN).state()).isEqualTo(50);

    assertThat(offer(1, 6, 0, 60).state()).isEqualTo(60);
  }

  @Test
  void aNewIncarnationStartsItsOwnSequenceWithAJump() {
    Snapshot<Double> before = offer(1, 900, 0, 50);
    Snapshot<Double> after = offer(2, 1, 0, 60);

    assertThat(after.state()).isEqualTo(60);
    assertThat(after.jumpCount()).isNotEqualTo(before.jumpCount());
  }

  @Test
  void noticesAJumpWhoseOwnStateWasNeverSent() {
    long first = offer(1, 1, 0, 10).jumpCount();

    assertThat(offer(1, 2, 0, 20).jumpCount()).isEqualTo(first);
    assertThat(offer(1, 9, 1, 90).jumpCount()).isNotEqualTo(first);
  }

  @Test
  void wantsOnlyItsOwnNameAndType() {
    assertThat(replica.matches(new Offer(3, "level", "gauge"))).isTrue();
    assertThat(replica.matches(new Offer(3, "level", "gauge2"))).isFalse();
    assertThat(replica.matches(new Offer(3, "depth", "gauge"))).isFalse();
  }

  private Snapshot<Double> offer(int incarnation, int sequence, int jumps, double value) {
    replica.accept(
        new State(incarnation, 0, sequence, 0, (short) jumps, new TestGauge().encode(value)), 0);
    return replica.newest().orElseThrow();
  }
}
