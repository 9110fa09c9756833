package org.overlook.network.trust;

import java.util.HashMap;
import java.util.Map;
import org.overlook.network.rate.RateLimit;

/**
 * Slows the guessing of a secret. An address may be wrong ten times at once and then once a second;
 * all addresses together, ten times as often. One guesser therefore never shuts out the others.
 */
public final class GuessThrottle {
  private final Map<String, RateLimit> byAddress = new HashMap<>();
  private final RateLimit overall = RateLimit.perSecond(10, 100);

  /**
   * Whether a try may be checked now. A right secret must wait too, or the wait would reveal which
   * are wrong.
   */
  public boolean allows(String address, long nowNanos) {
    RateLimit own = byAddress.get(address);
    return (own == null || own.allows(1, nowNanos)) && overall.allows(1, nowNanos);
  }

  public void wrongTry(String address, long nowNanos) {
    byAddress.values().removeIf(it -> it.isIdle(nowNanos));
    byAddress.computeIfAbsent(address, it -> RateLimit.perSecond(1, 10)).count(1, nowNanos);
    overall.count(1, nowNanos);
  }
}
