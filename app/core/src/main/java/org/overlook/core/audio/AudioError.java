package org.overlook.core.audio;

/** What is wrong with a microphone or a speaker. */
public enum AudioError {
  /** There is no such device. */
  MISSING,
  /** The device accepts none of the formats that were tried. */
  FORMAT,
  /** Another program is using the device, or the system forbids its use. */
  UNAVAILABLE,
  /** The device opened, and then stopped recording or playing. */
  STOPPED,
  /** A microphone gives only silence. */
  SILENT
}
