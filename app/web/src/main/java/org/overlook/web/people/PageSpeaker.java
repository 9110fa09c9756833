package org.overlook.web.people;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import org.overlook.network.voice.FrameListener;
import org.overlook.network.voice.VoiceNoteQueue;
import org.overlook.network.voice.VoiceTopics;
import org.overlook.web.seat.PageLink;

/**
 * Sends a page what its loudspeaker should play: live voices, or else notes at the pace of speech.
 * A packet is a voice's number in 16 bits, and then {@link Adpcm} frames.
 */
final class PageSpeaker implements FrameListener {
  static final int CHANNEL = 8;

  private static final int NOTE_VOICE = 0xFFFF;

  /** More than this would be too late to play. */
  private static final int MOST_WAITING_FRAMES = 25;

  /** A note waits this long after live speech, so that it does not fill the gaps in a talk. */
  private static final long PAUSE_NANOS = 500_000_000;

  private record Heard(int voice, short sequence, ByteBuffer opus) {}

  private final PageLink link;
  private final VoiceTranscoder transcoder;
  private final BlockingQueue<Heard> heard = new ArrayBlockingQueue<>(MOST_WAITING_FRAMES);
  private Optional<VoiceTranscoder.Sound> lastOfNote = Optional.empty();
  private OptionalLong noteDueNanos = OptionalLong.empty();

  PageSpeaker(PageLink link, VoiceTranscoder transcoder) {
    this.link = link;
    this.transcoder = transcoder;
  }

  @Override
  public void hear(int voice, short sequence, byte[] opus, long nowNanos) {
    Heard frame = new Heard(voice, sequence, ByteBuffer.wrap(opus));
    while (!heard.offer(frame)) {
      heard.poll();
    }
  }

  /** Drops the live speech that has come, for a page that cannot play it. */
  void discardLive() {
    heard.clear();
  }

  /** Sends the live speech that has come since the last call. */
  void playLive(long nowNanos) {
    Map<Integer, List<byte[]>> voices = new LinkedHashMap<>();
    for (Heard each = heard.poll(); each != null; each = heard.poll()) {
      byte[] adpcm = transcoder.live(each.voice(), each.sequence(), each.opus().array());
      if (adpcm.length > 0) {
        voices.computeIfAbsent(each.voice(), first -> new ArrayList<>()).add(adpcm);
        noteDueNanos = OptionalLong.of(nowNanos + PAUSE_NANOS);
      }
    }
    voices.forEach(this::send);
  }

  /** Sends as much of the notes as is due. */
  void playNotes(VoiceNoteQueue notes, long nowNanos) {
    long dueNanos = noteDueNanos.orElse(nowNanos);
    if (nowNanos - dueNanos > MOST_WAITING_FRAMES * VoiceTopics.FRAME_NANOS) {
      dueNanos = nowNanos;
    }
    List<byte[]> frames = new ArrayList<>();
    for (; nowNanos - dueNanos >= 0; dueNanos += VoiceTopics.FRAME_NANOS) {
      notes
          .next()
          .ifPresent(
              opus -> {
                VoiceTranscoder.Sound sound = transcoder.note(lastOfNote, opus);
                lastOfNote = Optional.of(sound);
                frames.add(sound.adpcm());
              });
    }
    noteDueNanos = OptionalLong.of(dueNanos);
    if (!frames.isEmpty()) {
      send(NOTE_VOICE, frames);
    }
  }

  private void send(int voice, List<byte[]> frames) {
    ByteBuffer packet = ByteBuffer.allocate(Short.BYTES + frames.size() * Adpcm.FRAME_BYTES);
    packet.putShort((short) voice);
    frames.forEach(packet::put);
    link.bytes(CHANNEL, packet.array());
  }
}
