package org.overlook.core.audio;

import java.util.Optional;
import org.overlook.core.audio.AudioDevices.Choice;
import org.overlook.core.audio.AudioDevices.Microphone;
import org.overlook.core.audio.AudioDevices.Speaker;

/** Tries the system's usual microphone and speaker. Each check blocks for up to about a second. */
public final class SoundCheck {
  private static final int LISTENING_FRAMES = 40;
  private static final int PLAYING_FRAMES = 10;

  private SoundCheck() {}

  /** What is wrong and what to do, or nothing if the microphone hears something. */
  public static Optional<String> microphoneError() {
    return listen(new JavaSound()).map(audioError -> advice(audioError, "microphone"));
  }

  /** What is wrong and what to do, or nothing if the speaker takes sound. It plays only silence. */
  public static Optional<String> speakerError() {
    return play(new JavaSound()).map(audioError -> advice(audioError, "speaker"));
  }

  static Optional<AudioError> listen(AudioDevices devices) {
    try (Microphone microphone = devices.microphone(Choice.USUAL)) {
      for (int i = 0; i < LISTENING_FRAMES; i++) {
        if (!Pcm.isSilent(microphone.read())) {
          return Optional.empty();
        }
      }
      return Optional.of(AudioError.SILENT);
    } catch (DeviceException e) {
      return Optional.of(e.audioError());
    }
  }

  static Optional<AudioError> play(AudioDevices devices) {
    try (Speaker speaker = devices.speaker(Choice.USUAL)) {
      for (int i = 0; i < PLAYING_FRAMES; i++) {
        speaker.write(new short[Pcm.FRAME_SAMPLES]);
      }
      return Optional.empty();
    } catch (DeviceException e) {
      return Optional.of(e.audioError());
    }
  }

  /** Says what is wrong and what to do. The device is "microphone" or "speaker". */
  public static String advice(AudioError audioError, String device) {
    return switch (audioError) {
      case MISSING -> "No " + device + " was found. Plug one in. All but talk works without it.";
      case FORMAT ->
          "The " + device + " refuses 48 kHz. Turn on Compatibility mode in Sound settings.";
      case UNAVAILABLE ->
          "The "
              + device
              + " would not open. Close other programs that use it, and check that the system lets Overlook use it, or try Compatibility mode in Sound settings.";
      case STOPPED -> "The " + device + " opened, then stopped. Plug it in again.";
      case SILENT ->
          "The microphone hears only silence. Check its mute switch, its volume, and that the system's privacy settings let Overlook use it.";
    };
  }
}
