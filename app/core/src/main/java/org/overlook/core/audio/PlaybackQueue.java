package org.overlook.core.audio;

import java.util.Collections;
import java.util.Iterator;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.overlook.network.voice.VoiceNoteQueue;

/** Chooses what the speaker plays: live voices first, then a preview, then notes in their order. */
final class PlaybackQueue {
  private final VoiceMixer voices;
  private final VoiceNoteQueue notes;
  private final BooleanSupplier notesMayPlay;
  private final VoiceDecoder noteDecoder = new VoiceDecoder();
  private Iterator<short[]> preview = Collections.emptyIterator();

  PlaybackQueue(VoiceMixer voices, VoiceNoteQueue notes, BooleanSupplier notesMayPlay) {
    this.voices = voices;
    this.notes = notes;
    this.notesMayPlay = notesMayPlay;
  }

  /** Plays a local sound, such as a draft note, in place of any earlier preview. */
  synchronized void preview(Stream<short[]> frames) {
    preview = frames.iterator();
  }

  synchronized short[] next(long nowNanos) {
    return voices
        .next(nowNanos)
        .or(() -> preview.hasNext() ? Optional.of(preview.next()) : Optional.empty())
        .or(this::nextOfNote)
        .orElseGet(() -> new short[Pcm.FRAME_SAMPLES]);
  }

  private Optional<short[]> nextOfNote() {
    return notesMayPlay.getAsBoolean() ? notes.next().map(noteDecoder::decode) : Optional.empty();
  }
}
