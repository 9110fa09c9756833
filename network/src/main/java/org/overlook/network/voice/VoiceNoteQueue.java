package org.overlook.network.voice;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import org.overlook.network.voice.VoiceState.Talk;

/** Voice notes that wait to be played, oldest first. One can play while the rest of it arrives. */
public final class VoiceNoteQueue {
  private static final class Note {
    final Talk talk;
    final Queue<byte[]> frames = new ArrayDeque<>();
    boolean whole;

    Note(Talk talk) {
      this.talk = talk;
    }
  }

  private final Deque<Note> notes = new ArrayDeque<>();
  private Optional<Note> arriving = Optional.empty();

  /** Whose notes wait, and whom each was for. The first may have begun. */
  public synchronized List<Talk> waiting() {
    return notes.stream().map(note -> note.talk).toList();
  }

  /** The next frame to play, if one has come. */
  public synchronized Optional<byte[]> next() {
    Optional<byte[]> frame = Optional.ofNullable(notes.peek()).map(note -> note.frames.poll());
    notes.removeIf(note -> note.whole && note.frames.isEmpty());
    return frame;
  }

  /** Throws away what is left of the first note. */
  public synchronized void skip() {
    notes.poll();
  }

  synchronized void add(VoiceTopics.Part part) {
    if (part.first()) {
      cutShort();
      if (notes.size() == VoiceTopics.WAITING_NOTES) {
        skip();
      }
      notes.add(new Note(new Talk(part.speaker(), part.to())));
      arriving = Optional.of(notes.getLast());
    }
    arriving
        .filter(note -> note.frames.size() < VoiceTopics.NOTE_FRAMES)
        .ifPresent(note -> note.frames.addAll(part.frames()));
    if (part.last()) {
      cutShort();
    }
  }

  /** Marks the note that was arriving as complete, whether or not its last part came. */
  synchronized void cutShort() {
    arriving.ifPresent(note -> note.whole = true);
    arriving = Optional.empty();
  }
}
