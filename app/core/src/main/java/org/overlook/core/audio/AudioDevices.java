package org.overlook.core.audio;

import java.util.List;

/** A computer's microphones and speakers. Every call may block. */
public interface AudioDevices {
  /**
   * Which device to open, and how.
   *
   * @param name empty for the one that the system prefers
   * @param compatible whether to use a rate under 48 kHz, and a longer buffer
   */
  record Choice(String name, boolean compatible) {
    public static final Choice USUAL = new Choice("", false);
  }

  /** An open microphone. */
  interface Microphone extends AutoCloseable {
    /** Waits for the next {@link Pcm} frame. */
    short[] read() throws DeviceException;

    @Override
    void close();
  }

  /** An open speaker. */
  interface Speaker extends AutoCloseable {
    /** Plays a {@link Pcm} frame, and waits until there is room for another. */
    void write(short[] frame) throws DeviceException;

    @Override
    void close();
  }

  List<String> microphones();

  List<String> speakers();

  Microphone microphone(Choice choice) throws DeviceException;

  Speaker speaker(Choice choice) throws DeviceException;
}
