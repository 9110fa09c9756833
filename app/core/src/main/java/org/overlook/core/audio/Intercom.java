package org.overlook.core.audio;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.overlook.core.audio.AudioDevices.Choice;
import org.overlook.network.messaging.Station;
import org.overlook.network.voice.VoiceAudience;
import org.overlook.network.voice.VoiceClient;
import org.overlook.network.voice.VoiceError;
import org.overlook.network.voice.VoiceTopics;

/**
 * Connects a microphone and a speaker to a class's push-to-talk. One thread uses it, and no call
 * blocks.
 */
public final class Intercom implements AutoCloseable {
  private static final Duration LONGEST_INSTRUCTOR_TALK = Duration.ofMinutes(10);
  private static final Duration LONGEST_TEST = Duration.ofSeconds(15);

  private final AudioDevices devices;
  private final VoiceClient client;
  private final boolean instructor;
  private final PlaybackQueue playbackQueue;
  private Choice microphone;
  private Choice speaker;
  private SpeakerOutput speakerOutput;
  private List<byte[]> sentNote = List.of();
  private volatile List<byte[]> draft = List.of();
  private volatile Optional<MicrophoneCapture> microphoneCapture = Optional.empty();
  private volatile boolean notesAskedFor;

  /** Opens the speaker. The microphone stays closed until it is asked for. */
  public Intercom(
      Station station,
      boolean instructor,
      AudioDevices devices,
      Choice microphone,
      Choice speaker) {
    VoiceMixer voices = new VoiceMixer();
    this.devices = devices;
    this.instructor = instructor;
    this.microphone = microphone;
    this.speaker = speaker;
    client = VoiceClient.at(station, voices);
    playbackQueue = new PlaybackQueue(voices, client.notes(), this::notesMayPlay);
    speakerOutput = new SpeakerOutput(devices, speaker, playbackQueue);
    start("audio out", speakerOutput);
    start("load Opus", Intercom::warmUpCodec);
  }

  public VoiceClient client() {
    return client;
  }

  /** The latest capture from the microphone, which may have ended. */
  public Optional<MicrophoneCapture> microphoneCapture() {
    return microphoneCapture;
  }

  public boolean isOpen() {
    return microphoneCapture.filter(MicrophoneCapture::isOpen).isPresent();
  }

  public Optional<AudioError> speakerError() {
    return speakerOutput.audioError();
  }

  public void talk(VoiceAudience to) {
    open(
        MicrophoneCapture.Purpose.TALK,
        instructor ? LONGEST_INSTRUCTOR_TALK : VoiceTopics.LONGEST_STUDENT_TALK,
        new LiveTalkSink(client, to));
  }

  /** Records a voice note, which becomes the draft when the microphone closes. */
  public void record() {
    List<byte[]> frames = new ArrayList<>();
    open(
        MicrophoneCapture.Purpose.NOTE,
        VoiceTopics.LONGEST_NOTE,
        new MicrophoneCapture.Sink() {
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

  /** Opens the microphone only to show its level. Nothing is sent or kept. */
  public void testMicrophone() {
    open(MicrophoneCapture.Purpose.TEST, LONGEST_TEST, opus -> true);
  }

  public void testSpeaker() {
    playbackQueue.preview(Chime.clip().frames());
  }

  public void release() {
    microphoneCapture.ifPresent(MicrophoneCapture::release);
  }

  /** The length of the note that waits to be sent: zero if there is none. */
  public Duration draft() {
    return Duration.ofNanos(draft.size() * VoiceTopics.FRAME_NANOS);
  }

  public void playDraft() {
    playbackQueue.preview(draft.stream().map(new VoiceDecoder()::decode));
  }

  public void sendDraft(VoiceAudience to) {
    sentNote = draft;
    client.sendNote(to, draft);
    discardDraft();
  }

  public void discardDraft() {
    draft = List.of();
    playbackQueue.preview(Stream.empty());
  }

  /**
   * The host's latest error, if there is one since the last call. A note that the host refused
   * becomes the draft again.
   */
  public Optional<VoiceError> takeError() {
    Optional<VoiceError> voiceError = client.takeError();
    if (draft.isEmpty()
        && voiceError
            .filter(why -> why != VoiceError.NOTE_MISSED && why != VoiceError.DECLINED)
            .isPresent()) {
      draft = sentNote;
      sentNote = List.of();
    }
    return voiceError;
  }

  /** Whether notes wait for {@link #playNotes}, because students' speakers are to be silent. */
  public boolean holdsNotes() {
    return !instructor && client.voiceState().rules().sameRoom() && !notesAskedFor;
  }

  public void playNotes() {
    notesAskedFor = true;
  }

  public void use(Choice newMicrophone, Choice newSpeaker) {
    microphone = newMicrophone;
    speaker = newSpeaker;
    reset();
  }

  /** Closes both devices and reopens the speaker, on a new thread in case the old one is stuck. */
  public void reset() {
    close();
    microphoneCapture = Optional.empty();
    speakerOutput = new SpeakerOutput(devices, speaker, playbackQueue);
    start("audio out", speakerOutput);
  }

  @Override
  public void close() {
    release();
    speakerOutput.stop();
  }

  private void open(
      MicrophoneCapture.Purpose purpose, Duration limit, MicrophoneCapture.Sink sink) {
    release();
    playbackQueue.preview(Stream.empty());
    sentNote = List.of();
    Optional<MicrophoneCapture> last = microphoneCapture;
    MicrophoneCapture next = new MicrophoneCapture(purpose, limit, sink);
    Choice choice = microphone;
    microphoneCapture = Optional.of(next);
    start("audio in", () -> next.run(devices, choice, last));
  }

  private boolean notesMayPlay() {
    if (client.notes().waiting().isEmpty()) {
      notesAskedFor = false;
    }
    return !holdsNotes() && !isOpen();
  }

  /**
   * Runs the Opus codec once, since Concentus cannot keep up with speech until the JVM has loaded
   * and compiled it.
   */
  private static void warmUpCodec() {
    Chime.clip().frames().map(new VoiceEncoder()::encode).forEach(new VoiceDecoder()::decode);
  }

  private static void start(String name, Runnable work) {
    Thread thread = new Thread(work, name);
    thread.setDaemon(true);
    thread.start();
  }

  /**
   * Sends live talk. It starts the talk only at the first frame, since the microphone may be slow
   * to open, or may fail.
   */
  private static final class LiveTalkSink implements MicrophoneCapture.Sink {
    private final VoiceClient client;
    private final VoiceAudience to;
    private boolean begun;

    LiveTalkSink(VoiceClient client, VoiceAudience to) {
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
