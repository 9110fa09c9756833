package org.overlook.network.rate;

import java.time.Duration;

/** Allows a burst, and then one event in each interval. The caller gives the time. */
public final class RateLimit {
  private final long intervalNanos;
  private final long burstNanos;

  /** How long after {@link #lastNanos} the full burst is available again. */
  private long owedNanos;

  private long lastNanos;

  public RateLimit(Duration interval, int burst) {
    this.intervalNanos = interval.toNanos();
    this.burstNanos = burst * intervalNanos;
  }

  public static RateLimit perSecond(int events, int burst) {
    return new RateLimit(Duration.ofSeconds(1).dividedBy(events), burst);
  }

  /** Counts an event if it is within the limit, and says whether it was. */
  public boolean tryTake(long nowNanos) {
    return tryTake(1, nowNanos);
  }

  /** The same for several events, of which all are taken or none. */
  public boolean tryTake(int events, long nowNanos) {
    boolean allowed = allows(events, nowNanos);
    if (allowed) {
      count(events, nowNanos);
    }
    return allowed;
  }

  public boolean allows(int events, long nowNanos) {
    return owed(nowNanos) + events * intervalNanos <= burstNanos;
  }

  /** Counts events, be they within the limit or not. */
  public void count(int events, long nowNanos) {
    owedNanos = owed(nowNanos) + events * intervalNanos;
    lastNanos = nowNanos;
  }

  /** Whether it allows as much as a new one would. */
  public boolean isIdle(long nowNanos) {
    return owed(nowNanos) == 0;
  }

  private long owed(long nowNanos) {
    return owedNanos == 0 ? 0 : Math.max(0, owedNanos - (nowNanos - lastNanos));
  }
}
