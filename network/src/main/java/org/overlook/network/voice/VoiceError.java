package org.overlook.network.voice;

/** Why the host did not pass a voice on. The names are on the wire. */
public enum VoiceError {
  MUTED,
  NO_FLOOR,
  /** The instructor turned down a request for the floor. */
  DECLINED,
  /** The instructor has turned talk among students off. */
  STUDENT_TALK_OFF,
  /** The person or room is gone, or the speaker is not in the room. */
  NOBODY_THERE,
  /** All whom it was for are listening to someone else. */
  CROWDED,
  TOO_LONG,
  TOO_MANY_NOTES,
  /** A note went to all but those who have too many waiting. */
  NOTE_MISSED
}
