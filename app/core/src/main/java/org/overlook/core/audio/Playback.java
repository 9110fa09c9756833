package org.overlook.core.audio;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import org.overlook.core.audio.Devices.Speaker;

/** Keeps one speaker fed, on a thread of its own, and opens it again whenever it fails. */
final class Playback implements Runnable {
  private static final Duration RETRY = Duration.ofSeconds(2);

  private final Devices devices;
  private final Devices.Choice choice;
  private final Programme programme;
  private volatile boolean wanted = true;
  private volatile Optional<Trouble> trouble = Optional.empty();

  Playback(Devices devices, Devices.Choice choice, Programme programme) {
    this.devices = devices;
    this.choice = choice;
    this.programme = programme;
  }

  Optional<Trouble> trouble() {
    return trouble;
  }

  void stop() {
    wanted = false;
  }

  @Override
  public void run() {
    while (wanted) {
      try (Speaker speaker = devices.speaker(choice)) {
        while (wanted) {
          speaker.write(programme.next(System.nanoTime()));
          trouble = Optional.empty();
        }
      } catch (DeviceException e) {
        trouble = Optional.of(e.trouble());
        LockSupport.parkNanos(RETRY.toNanos());
      }
    }
  }
}
