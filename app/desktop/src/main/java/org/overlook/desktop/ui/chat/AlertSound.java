package org.overlook.desktop.ui.chat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.sound.sampled.UnsupportedAudioFileException;
import org.overlook.core.audio.AudioDevices;
import org.overlook.core.audio.Chime;
import org.overlook.core.audio.DeviceException;
import org.overlook.core.audio.SoundClip;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.terrain.files.AtomicFile;

/** The short sound of a new message. */
final class AlertSound {
  static final int MOST_SECONDS = 5;

  private final SoundClip clip;

  private AlertSound(SoundClip clip) {
    this.clip = clip;
  }

  static AlertSound standard() {
    return new AlertSound(Chime.clip());
  }

  /** Reads the first {@link #MOST_SECONDS} of a sound file. */
  static AlertSound read(Path file) throws IOException {
    try (InputStream wav = Files.newInputStream(file)) {
      SoundClip clip = SoundClip.read(wav, MOST_SECONDS);
      if (!clip.isSilent()) {
        return new AlertSound(clip);
      }
    } catch (UnsupportedAudioFileException unknown) {
      throw new IOException(Messages.of("chat.sound.unknown", file.getFileName()), unknown);
    } catch (IOException unreadable) {
      throw new IOException(Messages.of("chat.sound.unreadable", file.getFileName()), unreadable);
    }
    throw new IOException(Messages.of("chat.sound.silent", file.getFileName(), MOST_SECONDS));
  }

  void save(Path file) throws IOException {
    Files.createDirectories(file.getParent());
    AtomicFile.write(file, clip.toWav());
  }

  /** Blocks until the sound has finished. */
  void play(AudioDevices.Speaker speaker) throws DeviceException {
    clip.play(speaker, () -> true);
  }
}
