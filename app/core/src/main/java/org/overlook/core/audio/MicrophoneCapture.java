package org.overlook.core.audio;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.overlook.core.audio.AudioDevices.Microphone;
import org.overlook.network.voice.VoiceTopics;

/**
 * Captures from the microphone once, from opening to closing, on a thread of its own. Any thread
 * may watch or release it.
 */
public final class MicrophoneCapture {
  private static final int SILENT_FRAMES = VoiceTopics.frames(Duration.ofMillis(1500));
  private static final Duration DEVICE_CLOSE_TIMEOUT = Duration.ofSeconds(1);

  /** The share of its level that the meter keeps from one frame to the next. */
  static final double METER_DECAY = 0.92;

  /** What the microphone is open for. */
  public enum Purpose {
    TALK,
    NOTE,
    TEST
  }

  /** Where the sound goes. */
  interface Sink {
    /** Takes a frame of Opus, and says whether more is wanted. */
    boolean take(byte[] opus);

    /** Called once, after the last frame. */
    default void finish() {}
  }

  private final Purpose purpose;
  private final int mostFrames;
  private final Sink sink;
  private final CountDownLatch deviceClosed = new CountDownLatch(1);
  private volatile boolean open = true;
  private volatile int frames;
  private volatile double level;
  private volatile boolean heard;
  private volatile Optional<AudioError> failure = Optional.empty();

  MicrophoneCapture(Purpose purpose, Duration limit, Sink sink) {
    this.purpose = purpose;
    this.mostFrames = VoiceTopics.frames(limit);
    this.sink = sink;
  }

  public Purpose purpose() {
    return purpose;
  }

  public boolean isOpen() {
    return open;
  }

  /** The loudness for a level meter, from 0 to 1. */
  public double level() {
    return open ? level : 0;
  }

  /** The time left until the capture reaches its limit. */
  public Duration left() {
    return Duration.ofNanos((mostFrames - frames) * VoiceTopics.FRAME_NANOS);
  }

  public Optional<AudioError> audioError() {
    return failure.or(
        () ->
            !heard && frames >= SILENT_FRAMES ? Optional.of(AudioError.SILENT) : Optional.empty());
  }

  /** Ends the capture. The sink gets no sound after this returns, even if the device is stuck. */
  synchronized void release() {
    if (open) {
      sink.finish();
      open = false;
    }
  }

  /**
   * Blocks until the capture ends. It first waits for the last capture to close the device, which
   * may allow only one user.
   */
  void run(AudioDevices devices, AudioDevices.Choice choice, Optional<MicrophoneCapture> last) {
    try {
      last.ifPresent(MicrophoneCapture::awaitDevice);
      if (open) {
        listen(devices, choice);
      }
    } catch (DeviceException e) {
      failure = Optional.of(e.audioError());
    } finally {
      release();
      deviceClosed.countDown();
    }
  }

  private void listen(AudioDevices devices, AudioDevices.Choice choice) throws DeviceException {
    VoiceEncoder encoder = new VoiceEncoder();
    try (Microphone microphone = devices.microphone(choice)) {
      while (open) {
        short[] frame = microphone.read();
        deliver(frame, encoder.encode(frame));
      }
    }
  }

  private synchronized void deliver(short[] frame, byte[] opus) {
    if (open) {
      level = Math.max(Pcm.level(frame), level * METER_DECAY);
      heard |= !Pcm.isSilent(frame);
      frames++;
      if (!sink.take(opus) || frames == mostFrames) {
        release();
      }
    }
  }

  private void awaitDevice() {
    try {
      deviceClosed.await(DEVICE_CLOSE_TIMEOUT.toMillis(), TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
