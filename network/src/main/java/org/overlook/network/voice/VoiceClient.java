package org.overlook.network.voice;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicReference;
import org.overlook.network.messaging.Client;
import org.overlook.network.messaging.Line;
import org.overlook.network.messaging.Station;
import org.overlook.network.messaging.Topic;
import org.overlook.network.wire.Message.Flash;
import org.overlook.network.wire.Message.Letter;

/** A member's half of push-to-talk, which knows nothing of devices. Any thread may call it. */
public final class VoiceClient implements Client {
  private static final int MOST_BACKLOG_BYTES = 2048;

  private final Station station;
  private final Ear ear;
  private final NoteQueue notes = new NoteQueue();
  private final Queue<Wire.Part> unsent = new ArrayDeque<>();
  private final AtomicReference<Optional<Refusal>> refusal =
      new AtomicReference<>(Optional.empty());
  private Optional<Line> host = Optional.empty();
  private Optional<Audience> audience = Optional.empty();
  private int ownVoice = -1;
  private short sequence;
  private long spokeNanos;
  private volatile Air air = Air.QUIET;
  private volatile boolean live;
  private volatile boolean stopped;

  private VoiceClient(Station station, Ear ear) {
    this.station = station;
    this.ear = ear;
  }

  public static VoiceClient at(Station station, Ear ear) {
    VoiceClient client = new VoiceClient(station, ear);
    station.attach(client);
    return client;
  }

  /** Nobody is speaking while the host is out of reach. */
  public Air air() {
    Air known = air;
    return live
        ? known
        : new Air(known.rules(), known.floor(), known.asking(), known.rooms(), List.of());
  }

  /** Whether what is spoken now would reach the host. */
  public boolean isLive() {
    return live;
  }

  public NoteQueue notes() {
    return notes;
  }

  /** Why the host last said no, if it has since the last call. */
  public Optional<Refusal> takeRefusal() {
    return refusal.getAndSet(Optional.empty());
  }

  /** Starts a talk: {@link #send} each frame as it is captured, then {@link #end}. */
  public void begin(Audience to) {
    stopped = false;
    station.execute(
        nowNanos -> {
          // Counting through the pause lets a listener time two talks in a row as one.
          long paused = (nowNanos - spokeNanos - Wire.FRAME_NANOS / 2) / Wire.FRAME_NANOS;
          sequence = (short) (sequence + paused);
          spokeNanos = nowNanos;
          audience = Optional.of(to);
          host.ifPresent(line -> line.post(Wire.BEGIN, to));
        });
  }

  /** Sends 20 ms of Opus, of at most {@link Wire#FRAME_BYTES}. */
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
          host.ifPresent(line -> line.post(Wire.END, new Wire.End()));
        });
  }

  /** Whether the host has put a stop to the talk that was last begun. */
  public boolean isStopped() {
    return stopped;
  }

  public void sendNote(Audience to, List<byte[]> opus) {
    List<Wire.Part> parts = Wire.parts(0, to, List.copyOf(opus));
    station.execute(nowNanos -> unsent.addAll(parts));
  }

  /** Asks for the floor, or gives up the request or the floor itself. */
  public void askForFloor(boolean wanted) {
    post(Wire.ASK, new Wire.Ask(wanted));
  }

  /** Gives a student the floor, or refuses it or takes it back. Only the instructor is heeded. */
  public void answer(int student, boolean granted) {
    post(Wire.ANSWER, new Wire.Answer(student, granted));
  }

  /** Only the instructor is heeded. */
  public void setRules(Air.Rules rules) {
    post(Wire.RULES, rules);
  }

  @Override
  public void seated(int id, Line line, long nowNanos) {
    ownVoice = Short.toUnsignedInt((short) id);
    host = Optional.of(line);
    air = Air.QUIET;
    notes.cutShort();
    line.post(Wire.LISTEN, new Wire.Listen());
    audience.ifPresent(to -> line.post(Wire.BEGIN, to));
  }

  @Override
  public void told(Letter letter, long nowNanos) {
    Wire.AIR.read(letter).ifPresent(told -> air = told);
    Wire.NOTE.read(letter).ifPresent(notes::add);
    Wire.REFUSED.read(letter).ifPresent(this::refused);
  }

  @Override
  public void flashed(Flash flash, long nowNanos) {
    ByteBuffer heard = flash.payload().duplicate();
    if (flash.channel() == Wire.HEARD && heard.remaining() >= 2 * Short.BYTES) {
      int voice = Short.toUnsignedInt(heard.getShort());
      short number = heard.getShort();
      byte[] opus = new byte[heard.remaining()];
      heard.get(opus);
      if (voice != ownVoice) { // A broadcast reaches its speaker too.
        ear.hear(voice, number, opus, nowNanos);
      }
    }
  }

  @Override
  public void tick(long nowNanos) {
    live = host.filter(Line::isLive).isPresent();
    host.filter(line -> !unsent.isEmpty() && line.backlogBytes() < MOST_BACKLOG_BYTES)
        .ifPresent(line -> line.post(Wire.NOTE, unsent.remove()));
  }

  private void refused(Wire.Refused refused) {
    refusal.set(Optional.ofNullable(refused.why()));
    if (refused.endsTalk()) {
      stopped = true;
    }
  }

  private void flash(byte[] opus) {
    ByteBuffer spoken = ByteBuffer.allocate(Short.BYTES + opus.length);
    spoken.putShort(sequence).put(opus).flip();
    host.ifPresent(line -> line.flash(Wire.SPOKEN, spoken));
  }

  private <T> void post(Topic<T> topic, T content) {
    station.execute(nowNanos -> host.ifPresent(line -> line.post(topic, content)));
  }
}
