package org.overlook.web.transport;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AddressQuotasTest {
  private static final long SECOND = 1_000_000_000;

  private final AddressQuotas<Integer> quotas = new AddressQuotas<>();

  @Test
  void anAddressThatConnectsTooOftenIsRefusedAlone() {
    IntStream.range(0, 3000).forEach(i -> assertThat(quotas.opened("flood", i, 0)).isEmpty());

    assertThat(quotas.opened("flood", 3000, 0)).contains(3000);
    assertThat(quotas.opened("student", -1, 0)).isEmpty();
    assertThat(quotas.opened("flood", 3001, SECOND)).isEmpty();
  }

  @Test
  void aFullServerDropsTheOldestConnectionOfTheAddressThatHasMost() {
    quotas.opened("student", -1, 0);
    IntStream.range(0, 4095).forEach(i -> quotas.opened("flood", i, i * SECOND));

    assertThat(quotas.opened("student", -2, 5000 * SECOND)).contains(0);
    quotas.release("flood", 0);
    quotas.release("flood", 1);
    assertThat(quotas.opened("student", -3, 5000 * SECOND)).isEmpty();
  }

  @Test
  void anAddressThatAsksTooOftenIsRefusedAlone() {
    assertThat(IntStream.range(0, 70_000).filter(i -> quotas.allowsRequest("flood", 0)).count())
        .isEqualTo(60_000);
    assertThat(quotas.allowsRequest("student", 0)).isTrue();
  }
}
