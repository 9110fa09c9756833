package org.overlook.bench.voice;

import java.io.IOException;
import java.net.InetAddress;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;
import org.overlook.core.audio.AudioDevices;
import org.overlook.core.audio.AudioDevices.Choice;
import org.overlook.core.audio.AudioError;
import org.overlook.core.audio.DeviceException;
import org.overlook.core.audio.Intercom;
import org.overlook.core.audio.Pcm;
import org.overlook.core.classroom.InstructorStation;
import org.overlook.core.classroom.StudentStation;
import org.overlook.lab.measure.DelayingProxy;
import org.overlook.lesson.catalog.BundledTerrain;
import org.overlook.network.sim.Link;
import org.overlook.network.voice.VoiceAudience;
import org.overlook.network.voice.VoiceClient;
import org.overlook.network.voice.VoiceTopics;

/**
 * The instructor's {@link Intercom} and a student's, in real time, over TLS through a delaying
 * proxy. Only the sound card is simulated: it keeps time, plays a {@link TestSignal} into the
 * microphone, and notes when that reaches the speaker.
 */
final class LiveTalk implements AudioDevices {
  private static final int LOUD = 3000;
  private static final Duration SETTLING = Duration.ofSeconds(3);
  private static final int MOST_TRIES = 20;

  /**
   * What was measured.
   *
   * @param soundP95Millis from a tone's first sample at the microphone to the same sample in the
   *     speaker's buffer, so it includes the codec
   * @param kilobitsASecond all TLS bytes that the student received
   */
  record Result(
      Link link,
      int hums,
      double soundP95Millis,
      double kilobitsASecond,
      TalkResult overlook,
      TalkResult baseline) {}

  private final TalkListener listener = new TalkListener();
  private final List<Double> delays = new CopyOnWriteArrayList<>();
  private final Semaphore turns = new Semaphore(0);
  private volatile long toneNanos;
  private volatile boolean toneUnheard;

  private LiveTalk() {}

  static Result run(Link link, Duration length) throws IOException, InterruptedException {
    LiveTalk card = new LiveTalk();
    try (InstructorStation instructor =
            InstructorStation.open(
                BundledTerrain.JACKSBORO_FAULT.load(),
                Optional.of(InetAddress.getLoopbackAddress()),
                OptionalInt.of(0));
        DelayingProxy proxy = new DelayingProxy(instructor.link().port(), link, 1);
        StudentStation student = StudentStation.listen(proxy.via(instructor.link()), "Ada");
        Intercom speaking =
            new Intercom(instructor, true, card, Choice.USUAL, new Choice("unused", false));
        Intercom hearing = new Intercom(student, false, card, Choice.USUAL, Choice.USUAL)) {
      VoiceClient.at(student, card.listener);
      for (int tries = 0; !hearing.client().isLive(); tries++) {
        if (tries == MOST_TRIES) {
          throw new IOException("The student did not join: " + student.status());
        }
        card.playFor(SETTLING);
      }
      card.playFor(SETTLING);
      long bytes = student.traffic().bytesReceived();
      speaking.talk(VoiceAudience.CLASS);
      card.playFor(length);
      double kilobits = (student.traffic().bytesReceived() - bytes) * 8.0 / length.toMillis();
      return new Result(
          link,
          card.delays.size(),
          TalkResult.p95(card.delays),
          kilobits,
          card.listener.adaptive(),
          card.listener.baseline());
    }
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
    return new Port();
  }

  @Override
  public Speaker speaker(Choice choice) throws DeviceException {
    if (!choice.equals(Choice.USUAL)) {
      throw new DeviceException(AudioError.MISSING);
    }
    return new Port();
  }

  private void playFor(Duration length) throws InterruptedException {
    turns.drainPermits();
    turns.acquire(VoiceTopics.frames(length));
  }

  private final class Port implements Microphone, Speaker {
    private long frameNanos = System.nanoTime();
    private int frames;

    @Override
    public short[] read() {
      listener.captured(frameNanos);
      if (frames % TestSignal.PERIOD_FRAMES == 0) {
        toneNanos = frameNanos;
        toneUnheard = true;
      }
      awaitFrameEnd();
      return TestSignal.frame(frames++);
    }

    @Override
    public void write(short[] frame) {
      long nowNanos = System.nanoTime();
      listener.play(nowNanos, nowNanos);
      turns.release();
      for (int i = 0; i < frame.length && toneUnheard; i++) {
        if (Math.abs(frame[i]) > LOUD) {
          delays.add((nowNanos - toneNanos) / 1e6 + i * 1000.0 / Pcm.HERTZ);
          toneUnheard = false;
        }
      }
      awaitFrameEnd();
    }

    @Override
    public void close() {}

    private void awaitFrameEnd() {
      frameNanos += VoiceTopics.FRAME_NANOS;
      while (frameNanos - System.nanoTime() > 0) {
        LockSupport.parkNanos(frameNanos - System.nanoTime());
      }
    }
  }
}
