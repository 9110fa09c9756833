package org.overlook.core.audio;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import org.overlook.core.audio.AudioDevices.Speaker;

/** Keeps one speaker fed, on a thread of its own, and opens it again whenever it fails. */
final class SpeakerOutput implements Runnable {
  private static final Duration RETRY = Duration.ofSeconds(2);

  private final AudioDevices devices;
  private final AudioDevices.Choice choice;
  private final PlaybackQueue playbackQueue;
  private volatile boolean wanted = true;
  private volatile Optional<AudioError> audioError = Optional.empty();

  SpeakerOutput(AudioDevices devices, AudioDevices.Choice choice, PlaybackQueue playbackQueue) {
    this.devices = devices;
    this.choice = choice;
    this.playbackQueue = playbackQueue;
  }

  Optional<AudioError> audioError() {
    return audioError;
  }

  void stop() {
    wanted = false;
  }

  @Override
  public void run() {
    while (wanted) {
      try (Speaker speaker = devices.speaker(choice)) {
        while (wanted) {
          speaker.write(playbackQueue.next(System.nanoTime()));
          audioError = Optional.empty();
        }
      } catch (DeviceException e) {
        audioError = Optional.of(e.audioError());
        LockSupport.parkNanos(RETRY.toNanos());
      }
    }
  }
}
