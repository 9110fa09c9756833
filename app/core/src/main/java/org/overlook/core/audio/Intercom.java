package org.overlook.core.audio;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.overlook.core.audio.Devices.Choice;
import org.overlook.network.messaging.Station;
import org.overlook.network.voice.Audience;
import org.overlook.network.voice.Refusal;
import org.overlook.network.voice.VoiceClient;
import org.overlook.network.voice.Wire;

/** Joins a microphone and a speaker to a class. One thread works it, and no call blocks. */
public final class Intercom implements AutoCloseable {
  private static final Duration LONGEST_INSTRUCTOR_TALK = Duration.ofMinutes(10);
  private static final Duration LONGEST_TEST = Duration.ofSeconds(15);

  private final Devices devices;
  private final VoiceClient client;
  private final boolean instructor;
  private final Programme programme;
  private Choice microphone;
  private Choice speaker;
  private Playback playback;
  private List<byte[]> sentNote = List.of();
  private volatile List<byte[]> draft = List.of();
  private volatile Optional<Take> take = Optional.empty();
  private volatile boolean notesAskedFor;

  /** Opens the speaker. The microphone stays closed until it is asked for. */
  public Intercom(
      Station station, boolean instructor, Devices devices, Choice microphone, Choice speaker) {
    Blender voices = new Blender();
    this.devices = devices;
    this.instructor = instructor;
    this.microphone = microphone;
    this.speaker = speaker;
    client = VoiceClient.at(station, voices);
    programme = new Programme(voices, client.notes(), this::notesMayPlay);
    playback = new Playback(devices, speaker, programme);
    start("audio out", playback);
    start("load Opus", Intercom::rehearse);
  }

  public VoiceClient client() {
    return client;
  }

  /** The microphone's latest opening, which may be over. */
  public Optional<Take> take() {
    return take;
  }

  public boolean isOpen() {
    return take.filter(Take::isOpen).isPresent();
  }

  public Optional<Trouble> speakerTrouble() {
    return playback.trouble();
  }

  public void talk(Audience to) {
    open(
        Take.Purpose.TALK,
        instructor ? LONGEST_INSTRUCTOR_TALK : Wire.LONGEST_STUDENT_TALK,
        new Live(client, to));
  }

  /** Records a note, which is a draft once the microphone closes. */
  public void record() {
    List<byte[]> frames = new ArrayList<>();
    open(
        Take.Purpose.NOTE,
        Wire.LONGEST_NOTE,
        new Take.Sink() {
          @Override
          public boolean take(byte[] opus) {
            return frames.add(opus);
          }

          @Override
          public void finish() {
            draft = List.copyOf(frames);
          }
        });
  }

  /** Opens the microphone for its level alone. */
  public void testMicrophone() {
    open(Take.Purpose.TEST, LONGEST_TEST, opus -> true);
  }

  public void testSpeaker() {
    programme.preview(Chime.clip().frames());
  }

  public void release() {
    take.ifPresent(Take::release);
  }

  /** The length of the note that waits to be sent: zero if there is none. */
  public Duration draft() {
    return Duration.ofNanos(draft.size() * Wire.FRAME_NANOS);
  }

  public void playDraft() {
    programme.preview(draft.stream().map(new Decoder()::decode));
  }

  public void sendDraft(Audience to) {
    sentNote = draft;
    client.sendNote(to, draft);
    discardDraft();
  }

  public void discardDraft() {
    draft = List.of();
    programme.preview(Stream.empty());
  }

  /** Why the host last said no, if it has since the last call. A refused note is a draft again. */
  public Optional<Refusal> takeRefusal() {
    Optional<Refusal> refusal = client.takeRefusal();
    if (draft.isEmpty()
        && refusal
            .filter(why -> why != Refusal.NOTE_MISSED && why != Refusal.DECLINED)
            .isPresent()) {
      draft = sentNote;
      sentNote = List.of();
    }
    return refusal;
  }

  /** Whether notes wait for {@link #playNotes}, because students' speakers are to be silent. */
  public boolean holdsNotes() {
    return !instructor && client.air().rules().sameRoom() && !notesAskedFor;
  }

  public void playNotes() {
    notesAskedFor = true;
  }

  public void use(Choice newMicrophone, Choice newSpeaker) {
    microphone = newMicrophone;
    speaker = newSpeaker;
    reset();
  }

  /** Lets go of both devices and starts afresh, on new threads in case the old are stuck. */
  public void reset() {
    close();
    take = Optional.empty();
    playback = new Playback(devices, speaker, programme);
    start("audio out", playback);
  }

  @Override
  public void close() {
    release();
    playback.stop();
  }

  private void open(Take.Purpose purpose, Duration limit, Take.Sink sink) {
    release();
    programme.preview(Stream.empty());
    sentNote = List.of();
    Optional<Take> last = take;
    Take next = new Take(purpose, limit, sink);
    Choice choice = microphone;
    take = Optional.of(next);
    start("audio in", () -> next.run(devices, choice, last));
  }

  private boolean notesMayPlay() {
    if (client.notes().waiting().isEmpty()) {
      notesAskedFor = false;
    }
    return !holdsNotes() && !isOpen();
  }

  /** Concentus is slower than speech until it has been loaded and compiled. */
  private static void rehearse() {
    Chime.clip().frames().map(new Encoder()::encode).forEach(new Decoder()::decode);
  }

  private static void start(String name, Runnable work) {
    Thread thread = new Thread(work, name);
    thread.setDaemon(true);
    thread.start();
  }

  /** A talk begins with its first frame, since a device takes a while to open, or fails to. */
  private static final class Live implements Take.Sink {
    private final VoiceClient client;
    private final Audience to;
    private boolean begun;

    Live(VoiceClient client, Audience to) {
      this.client = client;
      this.to = to;
    }

    @Override
    public boolean take(byte[] opus) {
      if (!begun) {
        begun = true;
        client.begin(to);
      }
      client.send(opus);
      return !client.isStopped();
    }

    @Override
    public void finish() {
      if (begun) {
        client.end();
      }
    }
  }
}
