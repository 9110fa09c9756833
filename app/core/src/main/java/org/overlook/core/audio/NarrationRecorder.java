package org.overlook.core.audio;

import java.nio.ShortBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Records the microphone as it is, uncompressed. Any thread may watch or stop it. */
public final class NarrationRecorder {
  private final int mostFrames;
  private final List<short[]> frames = new ArrayList<>();
  private boolean open = true;
  private boolean heard;
  private double level;
  private Optional<AudioError> failure = Optional.empty();

  public NarrationRecorder(Duration limit) {
    mostFrames = (int) (limit.toMillis() * Pcm.FRAMES_A_SECOND / 1000);
  }

  /** Records until it is stopped, reaches its limit, or the microphone fails. */
  public void run(AudioDevices devices, AudioDevices.Choice choice) {
    try (AudioDevices.Microphone microphone = devices.microphone(choice)) {
      while (isOpen()) {
        add(microphone.read());
      }
    } catch (DeviceException e) {
      fail(e.audioError());
    }
  }

  public synchronized boolean isOpen() {
    return open;
  }

  public synchronized double seconds() {
    return (double) frames.size() / Pcm.FRAMES_A_SECOND;
  }

  /** The loudness for a level meter, from 0 to 1. */
  public synchronized double level() {
    return level;
  }

  /** The microphone's failure, or {@code SILENT} if it has heard nothing. Ask after stopping. */
  public synchronized Optional<AudioError> audioError() {
    return failure.or(() -> heard ? Optional.empty() : Optional.of(AudioError.SILENT));
  }

  /** Stops recording, and returns the sound unless it is only silence. */
  public synchronized Optional<SoundClip> stop() {
    open = false;
    ShortBuffer samples = ShortBuffer.allocate(frames.size() * Pcm.FRAME_SAMPLES);
    frames.forEach(samples::put);
    return heard ? Optional.of(new SoundClip(samples.array())) : Optional.empty();
  }

  private synchronized void add(short[] frame) {
    if (open) {
      frames.add(frame.clone());
      heard |= !Pcm.isSilent(frame);
      level = Math.max(Pcm.level(frame), level * MicrophoneCapture.METER_DECAY);
      open = frames.size() < mostFrames;
    }
  }

  private synchronized void fail(AudioError audioError) {
    failure = Optional.of(audioError);
    open = false;
  }
}
