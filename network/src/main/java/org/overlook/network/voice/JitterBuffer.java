package org.overlook.network.voice;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

/**
 * Turns one voice's uneven arrivals into a frame every 20 ms.
 *
 * <p>It needs no shared clock. A frame's <em>transit</em> is its arrival time minus the time when
 * it was spoken, by its sequence number. The quickest recent transit says when each frame could
 * have come, and playing runs a little behind that. Sound cards that drift apart only move the
 * quickest transit.
 */
public final class JitterBuffer {
  private static final long MILLI = 1_000_000;
  private static final long LEAST_NANOS = 40 * MILLI;
  private static final long MOST_NANOS = 200 * MILLI;

  /** The next turn comes up to 20 ms after this, so a talk starts 60 ms behind on average. */
  private static final long START_NANOS = 50 * MILLI;

  /** More than a frame, so that dropping one never calls for concealing another. */
  private static final long SLACK_NANOS = 30 * MILLI;

  private static final int QUICKEST_OF_FRAMES = 50;
  private static final int LATEST_OF_FRAMES = 500;

  /**
   * A sound card asks for frames in bursts, so the delay is corrected only after this many turns in
   * a row.
   */
  private static final int TURNS_TO_CORRECT = 10;

  private static final int TURNS_TO_GIVE_UP = 25;
  private static final int MOST_WAITING_FRAMES = 50;

  /** What to play in one turn, which is 20 ms of output. */
  public sealed interface Turn permits Frame, Gap {}

  /** A frame to decode. */
  @SuppressWarnings("ArrayRecordComponent") // Frames are never compared or changed.
  public record Frame(long sequence, byte[] opus) implements Turn {}

  /** No frame. */
  public enum Gap implements Turn {
    /** One is missing from the middle of a talk: the decoder should cover for it. */
    CONCEAL,
    SILENCE
  }

  private final Deque<Frame> waiting = new ArrayDeque<>();
  private final long[] transits = new long[QUICKEST_OF_FRAMES];
  private final long[] lateness = new long[LATEST_OF_FRAMES];
  private long arrivals;
  private long newest;
  private long quickestNanos;
  private boolean playing;
  private int turnsMissed;
  private int turnsLate;
  private int turnsEarly;

  /** Adds a frame, as a {@link FrameListener} receives it. */
  public void offer(short sequence, byte[] opus, long nowNanos) {
    newest += (short) (sequence - newest);
    if (opus.length > 0) {
      recordTransit(nowNanos - newest * VoiceTopics.FRAME_NANOS);
    } else if (isIdle()) {
      return;
    }
    waiting.add(new Frame(newest, opus));
    if (waiting.size() > MOST_WAITING_FRAMES) {
      waiting.remove();
    }
  }

  /** What to play next. Call it whenever the sound card has room for 20 ms more. */
  public Turn next(long nowNanos) {
    long aimNanos = aimNanos();
    dropLate(aimNanos, nowNanos);
    if (waiting.isEmpty() || isEarly(aimNanos, nowNanos)) {
      playing &= ++turnsMissed <= TURNS_TO_GIVE_UP;
      return playing ? Gap.CONCEAL : Gap.SILENCE;
    }
    Frame frame = waiting.remove();
    turnsMissed = 0;
    playing = frame.opus().length > 0;
    return playing ? frame : Gap.SILENCE;
  }

  /** Whether there is no talk to play. What it has learnt of the link stays for the next. */
  public boolean isIdle() {
    return !playing && waiting.isEmpty();
  }

  private void recordTransit(long transitNanos) {
    if (isIdle()) {
      Arrays.fill(transits, transitNanos);
    }
    transits[(int) (arrivals % transits.length)] = transitNanos;
    quickestNanos = Arrays.stream(transits).min().orElseThrow();
    lateness[(int) (arrivals++ % lateness.length)] = transitNanos - quickestNanos;
  }

  /** The delay to aim for: enough for 99 frames in 100 to arrive in time. */
  private long aimNanos() {
    long[] sorted = lateness.clone();
    Arrays.sort(sorted);
    long late = sorted[sorted.length * 99 / 100];
    return Math.max(
        LEAST_NANOS, Math.min(MOST_NANOS - SLACK_NANOS, late + VoiceTopics.FRAME_NANOS));
  }

  /**
   * Drops frames past the greatest delay at once. A smaller excess is dropped one frame at a time,
   * so that no word is lost.
   */
  private void dropLate(long aimNanos, long nowNanos) {
    while (!waiting.isEmpty() && behindNanos(nowNanos) > MOST_NANOS) {
      playing &= waiting.remove().opus().length > 0;
    }
    boolean late = waiting.size() > 1 && behindNanos(nowNanos) > aimNanos + SLACK_NANOS;
    turnsLate = late ? turnsLate + 1 : 0;
    if (turnsLate == TURNS_TO_CORRECT) {
      playing &= waiting.remove().opus().length > 0;
      turnsLate = 0;
    }
  }

  private boolean isEarly(long aimNanos, long nowNanos) {
    if (!playing) {
      return behindNanos(nowNanos) < Math.max(START_NANOS, aimNanos);
    }
    turnsEarly = behindNanos(nowNanos) < LEAST_NANOS ? turnsEarly + 1 : 0;
    return turnsEarly > 0 && turnsEarly % TURNS_TO_CORRECT == 0;
  }

  private long behindNanos(long nowNanos) {
    return nowNanos - waiting.element().sequence() * VoiceTopics.FRAME_NANOS - quickestNanos;
  }
}
