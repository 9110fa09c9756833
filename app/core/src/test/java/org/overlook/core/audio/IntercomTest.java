package org.overlook.core.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.InetAddress;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.awaitility.core.ConditionFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.overlook.core.audio.AudioDevices.Choice;
import org.overlook.core.classroom.InstructorStation;
import org.overlook.core.classroom.StudentStation;
import org.overlook.lesson.catalog.BundledTerrain;
import org.overlook.network.voice.VoiceAudience;
import org.overlook.network.voice.VoiceError;
import org.overlook.network.voice.VoiceState;

/** An instructor and a student on loopback, whose sound cards give what a test feeds them. */
class IntercomTest {
  private static final ConditionFactory SOON =
      await().pollInSameThread().pollInterval(Duration.ofMillis(10)).atMost(Duration.ofSeconds(30));
  private static final short[] TONE = SoundTest.tone(400, 48_000);
  private static final short[] UNPLUG = {};

  private final Card teachersCard = new Card();
  private final Card adasCard = new Card();
  private InstructorStation instructor;
  private StudentStation student;
  private Intercom teacher;
  private Intercom ada;

  private static final class Card implements AudioDevices {
    final BlockingQueue<short[]> input = new LinkedBlockingQueue<>();
    final AtomicInteger microphonesOpen = new AtomicInteger();
    final AtomicInteger turns = new AtomicInteger();
    final AtomicInteger tones = new AtomicInteger();
    volatile boolean speakerPlugged = true;

    void feed(int frames, short[] frame) {
      input.addAll(Collections.nCopies(frames, frame));
    }

    @Override
    public List<String> microphones() {
      return List.of();
    }

    @Override
    public List<String> speakers() {
      return List.of();
    }

    @Override
    public Microphone microphone(Choice choice) {
      microphonesOpen.incrementAndGet();
      return new Microphone() {
        @Override
        public short[] read() throws DeviceException {
          try {
            short[] frame = input.take();
            if (frame.length > 0) {
              return frame;
            }
          } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
          }
          throw new DeviceException(AudioError.STOPPED);
        }

        @Override
        public void close() {
          microphonesOpen.decrementAndGet();
        }
      };
    }

    @Override
    public Speaker speaker(Choice choice) {
      return new Speaker() {
        @Override
        public void write(short[] frame) throws DeviceException {
          if (!speakerPlugged) {
            throw new DeviceException(AudioError.STOPPED);
          }
          tones.addAndGet(SoundTest.amplitude(frame, 400) > 4000 ? 1 : 0);
          turns.incrementAndGet();
          LockSupport.parkNanos(5_000_000);
        }

        @Override
        public void close() {}
      };
    }
  }

  @BeforeEach
  void openClass() throws IOException {
    instructor =
        InstructorStation.open(
            BundledTerrain.JACKSBORO_FAULT.load(),
            Optional.of(InetAddress.getLoopbackAddress()),
            OptionalInt.of(0));
    student = StudentStation.listen(instructor.link(), "Ada");
    teacher = new Intercom(instructor, true, teachersCard, Choice.USUAL, Choice.USUAL);
    ada = new Intercom(student, false, adasCard, Choice.USUAL, Choice.USUAL);
    SOON.until(ada.client()::isLive);
    ada.client().askForFloor(true);
    SOON.until(() -> !teacher.client().voiceState().asking().isEmpty());
  }

  @AfterEach
  void endClass() {
    ada.close();
    teacher.close();
    adasCard.feed(1, UNPLUG);
    teachersCard.feed(1, UNPLUG);
    student.close();
    instructor.close();
  }

  @Test
  void nothingCapturedAfterReleaseIsKeptAndTheDeviceIsClosed() {
    record(ada, adasCard, 20);
    adasCard.feed(5, TONE);

    SOON.until(() -> adasCard.microphonesOpen.get() == 0);
    assertThat(ada.draft()).isEqualTo(Duration.ofMillis(400));
  }

  @Test
  void aSilentMicrophoneIsWarnedOfAndClosesAtItsLimit() {
    adasCard.feed(800, new short[960]);
    ada.testMicrophone();

    SOON.until(() -> !ada.isOpen() && adasCard.microphonesOpen.get() == 0);
    assertThat(adasCard.input).as("left after 15 s").hasSize(50);
    assertThat(ada.microphoneCapture().orElseThrow().audioError()).contains(AudioError.SILENT);
  }

  @Test
  void theMicrophoneClosesWhenTheHostSaysNo() {
    ada.talk(VoiceAudience.CLASS);

    SOON.until(() -> adasCard.input.add(TONE) && !ada.isOpen());
    assertThat(ada.takeError()).contains(VoiceError.NO_FLOOR);
  }

  @Test
  void aRefusedNoteIsKeptAndCanBeSentToSomeoneElse() {
    record(ada, adasCard, 40);
    ada.sendDraft(VoiceAudience.CLASS);
    assertThat(ada.draft()).isZero();
    SOON.until(ada::takeError, Optional::isPresent);

    ada.sendDraft(VoiceAudience.ofPerson(0));

    SOON.until(() -> teachersCard.tones.get() >= 37);
  }

  @Test
  void unpluggedDevicesLoseNothingAndComeBack() {
    teachersCard.speakerPlugged = false;
    SOON.until(teacher::speakerError, Optional.of(AudioError.STOPPED)::equals);
    adasCard.feed(40, TONE);
    adasCard.feed(1, UNPLUG);
    ada.record();
    SOON.until(() -> !ada.isOpen());
    assertThat(ada.microphoneCapture().orElseThrow().audioError()).contains(AudioError.STOPPED);
    ada.sendDraft(VoiceAudience.ofPerson(0));
    SOON.until(() -> !teacher.client().notes().waiting().isEmpty());

    teachersCard.speakerPlugged = true;

    SOON.until(() -> teachersCard.tones.get() >= 35 && teacher.speakerError().isEmpty());
  }

  @Test
  void inTheSameRoomANoteWaitsToBeAskedFor() {
    teacher.client().setRules(new VoiceState.Rules(false, true));
    SOON.until(ada::holdsNotes);
    record(teacher, teachersCard, 20);
    teacher.sendDraft(VoiceAudience.CLASS);
    SOON.until(() -> !ada.client().notes().waiting().isEmpty());
    int turns = adasCard.turns.get();
    SOON.until(() -> adasCard.turns.get() > turns + 30);
    assertThat(adasCard.tones).hasValue(0);

    ada.playNotes();

    SOON.until(() -> adasCard.tones.get() >= 17 && ada.holdsNotes());
  }

  private static void record(Intercom intercom, Card card, int frames) {
    card.feed(frames, TONE);
    intercom.record();
    Duration left = Duration.ofSeconds(30).minusMillis(20L * frames);
    SOON.until(() -> intercom.microphoneCapture().orElseThrow().left().equals(left));
    intercom.release();
  }
}
