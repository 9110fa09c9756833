package org.overlook.network.clock;

import java.util.ArrayDeque;
import java.util.Deque;

/**
 * The offset from this station's monotonic clock to another's, from NTP's four timestamps. The
 * quickest recent trip out and the quickest trip back waited least in queues, so they say most
 * about the offset, even when they belong to different round trips.
 */
public final class SharedClock {
  private static final int SAMPLES_TO_SETTLE = 5;
  private static final int SAMPLES_KEPT = 16;

  /**
   * The offset is corrected gradually, at this rate: too slowly to see in the motion being
   * followed.
   */
  private static final double SLEW_RATE = 0.02;

  private static final long DRIFT_ALLOWANCE_NANOS = 20_000_000;

  /** The time that each leg seems to take: the offset adds to one, and comes off the other. */
  private record Sample(long outNanos, long backNanos) {
    long roundTripNanos() {
      return outNanos + backNanos;
    }

    long offsetNanos() {
      return outNanos - roundTripNanos() / 2;
    }

    Sample quickestLegs(Sample other) {
      return new Sample(Math.min(outNanos, other.outNanos), Math.min(backNanos, other.backNanos));
    }

    /**
     * Whether one of the clocks has jumped: only then can a trip out and a trip back add up to less
     * than zero.
     */
    boolean contradicts(Sample other) {
      return quickestLegs(other).roundTripNanos() < -DRIFT_ALLOWANCE_NANOS;
    }
  }

  private final Deque<Sample> samples = new ArrayDeque<>();
  private Sample quickest = new Sample(0, 0);
  private long medianRoundTripNanos;
  private long slewFromNanos;
  private long slewSinceNanos;

  /** Takes a round trip: its first and last times are local, and the middle two remote. */
  public void measure(long sentNanos, long arrivedNanos, long answeredNanos, long nowNanos) {
    Sample sample = new Sample(arrivedNanos - sentNanos, nowNanos - answeredNanos);
    if (sample.roundTripNanos() < 0) {
      return;
    }
    if (sample.contradicts(quickest)) {
      samples.clear(); // One of the two computers has slept.
    } else if (samples.size() == SAMPLES_KEPT) {
      samples.removeFirst();
    }
    boolean settled = isSettled();
    long before = offsetNanos(nowNanos);
    samples.addLast(sample);
    quickest = samples.stream().reduce(sample, Sample::quickestLegs);
    medianRoundTripNanos =
        samples.stream().mapToLong(Sample::roundTripNanos).sorted().toArray()[samples.size() / 2];
    // The first round trips may all have queued, as they do when a whole class joins at once.
    boolean refuted =
        Math.abs(before - quickest.offsetNanos())
            > Math.max(0, quickest.roundTripNanos()) + DRIFT_ALLOWANCE_NANOS;
    slewFromNanos = settled && !refuted ? before : quickest.offsetNanos();
    slewSinceNanos = nowNanos;
  }

  /** Whether there are enough round trips to go by. Until then, the offset moves in steps. */
  public boolean isSettled() {
    return samples.size() >= SAMPLES_TO_SETTLE;
  }

  /** When, on the local clock, the remote one shows a given time. */
  public long toLocal(long remoteNanos, long nowNanos) {
    return remoteNanos - offsetNanos(nowNanos);
  }

  /** The median of recent round trips, or zero before the first. */
  public long roundTripNanos() {
    return medianRoundTripNanos;
  }

  /** The remote clock's time minus the local clock's. */
  public long offsetNanos(long nowNanos) {
    long gap = quickest.offsetNanos() - slewFromNanos;
    long reach = (long) ((nowNanos - slewSinceNanos) * SLEW_RATE);
    return slewFromNanos + Long.signum(gap) * Math.min(Math.abs(gap), reach);
  }
}
