package org.overlook.desktop.ui.talk;

import org.overlook.core.audio.AudioDevices.Choice;
import org.overlook.core.storage.Settings;

/** A person's choices for sound, kept with their other settings. The keys never change. */
public record SoundSettings(Settings stored) {
  static final String MICROPHONE = "sound.microphone";
  static final String SPEAKER = "sound.speaker";
  static final String COMPATIBLE = "sound.compatible";
  static final String TOGGLE = "sound.toggle";

  public Choice microphone() {
    return choice(MICROPHONE);
  }

  public Choice speaker() {
    return choice(SPEAKER);
  }

  Choice choice(String device) {
    return new Choice(stored.text(device), isOn(COMPATIBLE));
  }

  boolean isOn(String key) {
    return Boolean.parseBoolean(stored.text(key).strip());
  }
}
