package org.overlook.network.voice;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.overlook.network.messaging.Topic;
import org.overlook.network.rate.RateLimit;

/** The letters and flashes of push-to-talk, and their limits. */
public final class VoiceTopics {
  public static final long FRAME_NANOS = 20_000_000;

  /** The most that one frame of Opus may take: 24 kbit/s. */
  public static final int FRAME_BYTES = 60;

  public static final Duration LONGEST_NOTE = Duration.ofSeconds(30);
  public static final Duration LONGEST_STUDENT_TALK = Duration.ofMinutes(2);

  static final int NOTE_FRAMES = frames(LONGEST_NOTE);
  static final int PART_FRAMES = 25;

  /** The most notes that wait for one listener, at the host and again at their station. */
  static final int WAITING_NOTES = 20;

  /**
   * The flash channel to the host: a 16-bit sequence number, then Opus. Empty Opus ends the talk.
   */
  static final int SPOKEN = 1;

  /** The flash channel from the host: the low 16 bits of the speaker's id, then what they sent. */
  static final int HEARD = 2;

  record Listen() {}

  record End() {}

  record Ask(boolean wanted) {}

  record Answer(int member, boolean granted) {}

  record Refused(VoiceError why, boolean endsTalk) {}

  /** Half a second of a note. The host fills in the speaker. */
  record Part(int speaker, VoiceAudience to, boolean first, boolean last, List<byte[]> frames) {}

  static final Topic<Listen> LISTEN = new Topic<>("voice/listen", Listen.class);
  static final Topic<VoiceAudience> BEGIN = new Topic<>("voice/begin", VoiceAudience.class);
  static final Topic<End> END = new Topic<>("voice/end", End.class);
  static final Topic<Ask> ASK = new Topic<>("voice/ask", Ask.class);
  static final Topic<Answer> ANSWER = new Topic<>("voice/answer", Answer.class);
  static final Topic<VoiceState.Rules> RULES = new Topic<>("voice/rules", VoiceState.Rules.class);
  static final Topic<VoiceState> STATE = new Topic<>("voice/air", VoiceState.class);
  static final Topic<Refused> REFUSED = new Topic<>("voice/refused", Refused.class);
  static final Topic<Part> NOTE = new Topic<>("voice/note", Part.class);

  private VoiceTopics() {}

  public static int frames(Duration length) {
    return (int) (length.toNanos() / FRAME_NANOS);
  }

  static List<Part> parts(int speaker, VoiceAudience to, List<byte[]> frames) {
    List<Part> parts = new ArrayList<>();
    for (int from = 0; from < frames.size(); from += PART_FRAMES) {
      int end = Math.min(frames.size(), from + PART_FRAMES);
      parts.add(new Part(speaker, to, from == 0, end == frames.size(), frames.subList(from, end)));
    }
    return parts;
  }

  /**
   * Lets frames through as fast as they could have been spoken, and 1% faster for a fast sound
   * card.
   */
  static RateLimit atSpeakingRate(Duration burst) {
    return new RateLimit(
        Duration.ofNanos(FRAME_NANOS * 100 / 101), (int) (burst.toNanos() / FRAME_NANOS));
  }
}
