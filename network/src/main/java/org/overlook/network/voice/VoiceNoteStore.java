package org.overlook.network.voice;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.function.IntPredicate;
import org.overlook.network.messaging.MessageChannel;
import org.overlook.network.rate.RateLimit;
import org.overlook.network.voice.VoiceTopics.Part;

/** One member's voice notes at the host: the one that they are sending, and those due to them. */
final class VoiceNoteStore {
  /** Sends a note a little faster than it plays, at no more bytes a second than live talk. */
  private static final long BETWEEN_PARTS_NANOS = Duration.ofMillis(340).toNanos();

  private static final int MOST_BACKLOG_BYTES = 4096;

  /**
   * Every note counts as at least this long against the rate limit, to prevent a flood of tiny
   * ones.
   */
  private static final int LEAST_COST_FRAMES = VoiceTopics.frames(Duration.ofSeconds(5));

  private final MessageChannel messageChannel;
  private final RateLimit speech;
  private final List<byte[]> arriving = new ArrayList<>();
  private final Queue<List<Part>> due = new ArrayDeque<>();
  private Iterator<Part> leaving = Collections.emptyIterator();
  private long nextPartNanos;

  VoiceNoteStore(MessageChannel messageChannel, long nowNanos) {
    this.messageChannel = messageChannel;
    this.speech = VoiceTopics.atSpeakingRate(VoiceTopics.LONGEST_NOTE.multipliedBy(2));
    this.nextPartNanos = nowNanos;
  }

  /**
   * Adds a part, and returns the whole note at the last one. A note that is too long is cut to one
   * frame over the limit, so that {@link #charge} refuses it.
   */
  Optional<List<byte[]>> collect(Part part) {
    if (part.first()) {
      arriving.clear();
    }
    part.frames().stream()
        .filter(frame -> frame.length > 0 && frame.length <= VoiceTopics.FRAME_BYTES)
        .limit(VoiceTopics.NOTE_FRAMES + 1L - arriving.size())
        .forEach(arriving::add);
    if (!part.last() || arriving.isEmpty()) {
      return Optional.empty();
    }
    List<byte[]> whole = List.copyOf(arriving);
    arriving.clear();
    return Optional.of(whole);
  }

  /** Counts a note against this member's rate limit, or says why it is refused. */
  Optional<VoiceError> charge(int frames, long nowNanos) {
    if (frames > VoiceTopics.NOTE_FRAMES) {
      return Optional.of(VoiceError.TOO_LONG);
    }
    return speech.tryTake(Math.max(frames, LEAST_COST_FRAMES), nowNanos)
        ? Optional.empty()
        : Optional.of(VoiceError.TOO_MANY_NOTES);
  }

  boolean offer(List<Part> note) {
    return due.size() < VoiceTopics.WAITING_NOTES && due.add(note);
  }

  /** Sends the next part if it is time. Notes from those since muted are never started. */
  void deliver(IntPredicate muted, long nowNanos) {
    if (nowNanos - nextPartNanos < 0 || messageChannel.backlogBytes() > MOST_BACKLOG_BYTES) {
      return;
    }
    due.removeIf(note -> muted.test(note.get(0).speaker()));
    if (!leaving.hasNext() && !due.isEmpty()) {
      leaving = due.remove().iterator();
    }
    if (leaving.hasNext()) {
      messageChannel.post(VoiceTopics.NOTE, leaving.next());
      nextPartNanos = nowNanos + BETWEEN_PARTS_NANOS;
    }
  }
}
