package org.overlook.network.voice;

/** Whom a voice is for: one person, or else a room if one is named, or else the class. */
public record VoiceAudience(String room, boolean personal, int person) {
  public static final VoiceAudience CLASS = new VoiceAudience("", false, 0);

  public VoiceAudience {
    room = personal ? "" : room;
    person = personal ? person : 0;
  }

  public static VoiceAudience ofRoom(String name) {
    return new VoiceAudience(name, false, 0);
  }

  public static VoiceAudience ofPerson(int id) {
    return new VoiceAudience("", true, id);
  }

  public boolean wholeClass() {
    return equals(CLASS);
  }
}
