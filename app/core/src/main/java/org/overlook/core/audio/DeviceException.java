package org.overlook.core.audio;

/** A microphone or a speaker cannot be used. */
public final class DeviceException extends Exception {
  private static final long serialVersionUID = 1;

  private final Trouble trouble;

  public DeviceException(Trouble trouble) {
    super(trouble.name());
    this.trouble = trouble;
  }

  public Trouble trouble() {
    return trouble;
  }
}
