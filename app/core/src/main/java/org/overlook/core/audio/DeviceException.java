package org.overlook.core.audio;

/** A microphone or a speaker cannot be used. */
public final class DeviceException extends Exception {
  private static final long serialVersionUID = 1;

  private final AudioError audioError;

  public DeviceException(AudioError audioError) {
    super(audioError.name());
    this.audioError = audioError;
  }

  public AudioError audioError() {
    return audioError;
  }
}
