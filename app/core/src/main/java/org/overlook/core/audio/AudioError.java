package org.overlook.core.audio;

/** What is wrong with a microphone or a speaker. */
public enum AudioError {
  /** There is no such device. */
  MISSING,
  /** It takes none of the formats that were tried. */
  FORMAT,
  /** Another program has it, or the system forbids it. */
  UNAVAILABLE,
  /** It was open, and stopped giving or taking sound. */
  STOPPED,
  /** A microphone gives only silence. */
  SILENT
}
