package org.overlook.network.voice;

import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.overlook.network.messaging.Member;
import org.overlook.network.rate.RateLimit;

/** The host's push-to-talk state for one member. */
final class VoiceMember {
  /** A talk that has sent nothing for this long is not shown, and does not block other speakers. */
  private static final long QUIET_NANOS = Duration.ofSeconds(1).toNanos();

  /** A little over the student's limit, so that their own station stops the talk first. */
  private static final long LONGEST_NANOS =
      VoiceTopics.LONGEST_STUDENT_TALK.plusSeconds(5).toNanos();

  private static final long STATE_PERIOD_NANOS = Duration.ofMillis(200).toNanos();

  private final Member member;
  private final RateLimit speech;
  private final VoiceNoteStore notes;
  private VoiceState.@Nullable Talk talk;
  private long beganNanos;
  private long quietFromNanos;
  private @Nullable VoiceState sentState;
  private long nextStateNanos;

  VoiceMember(Member member, long nowNanos) {
    this.member = member;
    this.speech = VoiceTopics.atSpeakingRate(Duration.ofSeconds(1));
    this.notes = new VoiceNoteStore(member.line(), nowNanos);
    this.nextStateNanos = nowNanos;
  }

  Member member() {
    return member;
  }

  VoiceNoteStore notes() {
    return notes;
  }

  void begin(VoiceAudience to, long nowNanos) {
    talk = new VoiceState.Talk(member.id(), to);
    beganNanos = nowNanos;
    quietFromNanos = nowNanos;
  }

  long beganNanos() {
    return beganNanos;
  }

  void end() {
    talk = null;
  }

  /** The talk that they have begun, whether or not sound is arriving. */
  Optional<VoiceState.Talk> talk() {
    return Optional.ofNullable(talk);
  }

  Optional<VoiceState.Talk> activeTalk(long nowNanos) {
    return nowNanos - quietFromNanos < 0 ? talk() : Optional.empty();
  }

  boolean isOverTime(long nowNanos) {
    return !member.isInstructor() && nowNanos - beganNanos > LONGEST_NANOS;
  }

  /** Counts a frame, and says whether it is within the rate limit. */
  boolean speak(long nowNanos) {
    quietFromNanos = nowNanos + QUIET_NANOS;
    return speech.tryTake(1, nowNanos);
  }

  void stop(VoiceError why) {
    end();
    member.line().post(VoiceTopics.REFUSED, new VoiceTopics.Refused(why, true));
  }

  void refuse(VoiceError why) {
    member.line().post(VoiceTopics.REFUSED, new VoiceTopics.Refused(why, false));
  }

  /**
   * Sends the state if it has changed. Only the newest matters, so none is queued for a
   * disconnected member.
   */
  void sendState(VoiceState voiceState, long nowNanos) {
    if (nowNanos - nextStateNanos >= 0 && member.line().isLive() && !voiceState.equals(sentState)) {
      sentState = voiceState;
      nextStateNanos = nowNanos + STATE_PERIOD_NANOS;
      member.line().post(VoiceTopics.STATE, voiceState);
    }
  }

  void forgetSentState() {
    sentState = null;
  }
}
