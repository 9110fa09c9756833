package org.overlook.network.voice;

import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.overlook.network.messaging.Member;
import org.overlook.network.rate.RateLimit;

/** A member who has push-to-talk, as the host knows them. */
final class Caller {
  /** A talk that has sent nothing for so long is not shown, and is in nobody's way. */
  private static final long QUIET_NANOS = Duration.ofSeconds(1).toNanos();

  /** The student's own station should stop first. */
  private static final long LONGEST_NANOS = Wire.LONGEST_STUDENT_TALK.plusSeconds(5).toNanos();

  private static final long BETWEEN_AIRS_NANOS = Duration.ofMillis(200).toNanos();

  private final Member member;
  private final RateLimit speech;
  private final NoteBox notes;
  private Air.@Nullable Talk talk;
  private long beganNanos;
  private long quietFromNanos;
  private @Nullable Air toldAir;
  private long nextAirNanos;

  Caller(Member member, long nowNanos) {
    this.member = member;
    this.speech = Wire.atSpeakingRate(Duration.ofSeconds(1));
    this.notes = new NoteBox(member.line(), nowNanos);
    this.nextAirNanos = nowNanos;
  }

  Member member() {
    return member;
  }

  NoteBox notes() {
    return notes;
  }

  void begin(Audience to, long nowNanos) {
    talk = new Air.Talk(member.id(), to);
    beganNanos = nowNanos;
    quietFromNanos = nowNanos;
  }

  long beganNanos() {
    return beganNanos;
  }

  void end() {
    talk = null;
  }

  /** What they have begun, whether or not sound is coming. */
  Optional<Air.Talk> talk() {
    return Optional.ofNullable(talk);
  }

  Optional<Air.Talk> sounding(long nowNanos) {
    return nowNanos - quietFromNanos < 0 ? talk() : Optional.empty();
  }

  boolean isOverTime(long nowNanos) {
    return !member.isInstructor() && nowNanos - beganNanos > LONGEST_NANOS;
  }

  /** Counts a frame, and says whether it is within their speech. */
  boolean speak(long nowNanos) {
    quietFromNanos = nowNanos + QUIET_NANOS;
    return speech.tryTake(1, nowNanos);
  }

  void stop(Refusal why) {
    end();
    member.line().post(Wire.REFUSED, new Wire.Refused(why, true));
  }

  void refuse(Refusal why) {
    member.line().post(Wire.REFUSED, new Wire.Refused(why, false));
  }

  /** Only the newest matters, so none piles up for someone who is cut off. */
  void show(Air air, long nowNanos) {
    if (nowNanos - nextAirNanos >= 0 && member.line().isLive() && !air.equals(toldAir)) {
      toldAir = air;
      nextAirNanos = nowNanos + BETWEEN_AIRS_NANOS;
      member.line().post(Wire.AIR, air);
    }
  }

  void showAfresh() {
    toldAir = null;
  }
}
