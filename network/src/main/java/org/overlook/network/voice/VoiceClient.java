package org.overlook.network.voice;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicReference;
import org.overlook.network.messaging.MessageChannel;
import org.overlook.network.messaging.ServiceClient;
import org.overlook.network.messaging.Station;
import org.overlook.network.messaging.Topic;
import org.overlook.network.wire.Message.Flash;
import org.overlook.network.wire.Message.Letter;

/**
 * A member's side of push-to-talk. It handles Opus frames, and no audio devices. Any thread may
 * call it.
 */
public final class VoiceClient implements ServiceClient {
  private static final int MOST_BACKLOG_BYTES = 2048;

  private final Station station;
  private final FrameListener frameListener;
  private final VoiceNoteQueue notes = new VoiceNoteQueue();
  private final Queue<VoiceTopics.Part> unsent = new ArrayDeque<>();
  private final AtomicReference<Optional<VoiceError>> lastError =
      new AtomicReference<>(Optional.empty());
  private Optional<MessageChannel> host = Optional.empty();
  private Optional<VoiceAudience> audience = Optional.empty();
  private int ownVoice = -1;
  private short sequence;
  private long spokeNanos;
  private volatile VoiceState voiceState = VoiceState.QUIET;
  private volatile boolean live;
  private volatile boolean stopped;

  private VoiceClient(Station station, FrameListener frameListener) {
    this.station = station;
    this.frameListener = frameListener;
  }

  public static VoiceClient at(Station station, FrameListener frameListener) {
    VoiceClient client = new VoiceClient(station, frameListener);
    station.attach(client);
    return client;
  }

  /** The last state from the host. While the host is out of reach, it shows nobody speaking. */
  public VoiceState voiceState() {
    VoiceState known = voiceState;
    return live
        ? known
        : new VoiceState(known.rules(), known.floor(), known.asking(), known.rooms(), List.of());
  }

  /** Whether what is spoken now would reach the host. */
  public boolean isLive() {
    return live;
  }

  public VoiceNoteQueue notes() {
    return notes;
  }

  /** Why the host last refused something, if it has since the last call. */
  public Optional<VoiceError> takeError() {
    return lastError.getAndSet(Optional.empty());
  }

  /** Starts a talk: {@link #send} each frame as it is captured, then {@link #end}. */
  public void begin(VoiceAudience to) {
    stopped = false;
    station.execute(
        nowNanos -> {
          // Counting through the pause lets a listener time two talks in a row as one.
          long paused =
              (nowNanos - spokeNanos - VoiceTopics.FRAME_NANOS / 2) / VoiceTopics.FRAME_NANOS;
          sequence = (short) (sequence + paused);
          spokeNanos = nowNanos;
          audience = Optional.of(to);
          host.ifPresent(messageChannel -> messageChannel.post(VoiceTopics.BEGIN, to));
        });
  }

  /** Sends 20 ms of Opus, of at most {@link VoiceTopics#FRAME_BYTES}. */
  public void send(byte[] opus) {
    station.execute(
        nowNanos -> {
          flash(opus);
          sequence++;
          spokeNanos = nowNanos;
        });
  }

  public void end() {
    station.execute(
        nowNanos -> {
          flash(new byte[0]);
          audience = Optional.empty();
          host.ifPresent(
              messageChannel -> messageChannel.post(VoiceTopics.END, new VoiceTopics.End()));
        });
  }

  /** Whether the host has put a stop to the talk that was last begun. */
  public boolean isStopped() {
    return stopped;
  }

  public void sendNote(VoiceAudience to, List<byte[]> opus) {
    List<VoiceTopics.Part> parts = VoiceTopics.parts(0, to, List.copyOf(opus));
    station.execute(nowNanos -> unsent.addAll(parts));
  }

  /** Asks for the floor, or gives up the request or the floor itself. */
  public void askForFloor(boolean wanted) {
    post(VoiceTopics.ASK, new VoiceTopics.Ask(wanted));
  }

  /**
   * Gives a student the floor, or refuses it or takes it back. The host ignores anyone but the
   * instructor.
   */
  public void answer(int student, boolean granted) {
    post(VoiceTopics.ANSWER, new VoiceTopics.Answer(student, granted));
  }

  /** Asks the host to change the rules. It ignores anyone but the instructor. */
  public void setRules(VoiceState.Rules rules) {
    post(VoiceTopics.RULES, rules);
  }

  @Override
  public void seated(int id, MessageChannel messageChannel, long nowNanos) {
    ownVoice = Short.toUnsignedInt((short) id);
    host = Optional.of(messageChannel);
    voiceState = VoiceState.QUIET;
    notes.cutShort();
    messageChannel.post(VoiceTopics.LISTEN, new VoiceTopics.Listen());
    audience.ifPresent(to -> messageChannel.post(VoiceTopics.BEGIN, to));
  }

  @Override
  public void told(Letter letter, long nowNanos) {
    VoiceTopics.STATE.read(letter).ifPresent(told -> voiceState = told);
    VoiceTopics.NOTE.read(letter).ifPresent(notes::add);
    VoiceTopics.REFUSED.read(letter).ifPresent(this::refused);
  }

  @Override
  public void flashed(Flash flash, long nowNanos) {
    ByteBuffer heard = flash.payload().duplicate();
    if (flash.channel() == VoiceTopics.HEARD && heard.remaining() >= 2 * Short.BYTES) {
      int voice = Short.toUnsignedInt(heard.getShort());
      short number = heard.getShort();
      byte[] opus = new byte[heard.remaining()];
      heard.get(opus);
      if (voice != ownVoice) { // A broadcast reaches its speaker too.
        frameListener.hear(voice, number, opus, nowNanos);
      }
    }
  }

  @Override
  public void tick(long nowNanos) {
    live = host.filter(MessageChannel::isLive).isPresent();
    host.filter(
            messageChannel ->
                !unsent.isEmpty() && messageChannel.backlogBytes() < MOST_BACKLOG_BYTES)
        .ifPresent(messageChannel -> messageChannel.post(VoiceTopics.NOTE, unsent.remove()));
  }

  private void refused(VoiceTopics.Refused refused) {
    lastError.set(Optional.ofNullable(refused.why()));
    if (refused.endsTalk()) {
      stopped = true;
    }
  }

  private void flash(byte[] opus) {
    ByteBuffer spoken = ByteBuffer.allocate(Short.BYTES + opus.length);
    spoken.putShort(sequence).put(opus).flip();
    host.ifPresent(messageChannel -> messageChannel.flash(VoiceTopics.SPOKEN, spoken));
  }

  private <T> void post(Topic<T> topic, T content) {
    station.execute(
        nowNanos -> host.ifPresent(messageChannel -> messageChannel.post(topic, content)));
  }
}
