package org.overlook.desktop.ui.chat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.sound.sampled.UnsupportedAudioFileException;
import org.overlook.core.audio.Chime;
import org.overlook.core.audio.Clip;
import org.overlook.core.audio.DeviceException;
import org.overlook.core.audio.Devices;
import org.overlook.desktop.ui.kit.Words;
import org.overlook.terrain.download.WholeFile;

/** The short sound of a new message. */
final class AlertSound {
  static final int MOST_SECONDS = 5;

  private final Clip clip;

  private AlertSound(Clip clip) {
    this.clip = clip;
  }

  static AlertSound standard() {
    return new AlertSound(Chime.clip());
  }

  /** The first seconds of a file. */
  static AlertSound read(Path file) throws IOException {
    try (InputStream wav = Files.newInputStream(file)) {
      Clip clip = Clip.read(wav, MOST_SECONDS);
      if (!clip.isSilent()) {
        return new AlertSound(clip);
      }
    } catch (UnsupportedAudioFileException unknown) {
      throw new IOException(Words.of("chat.sound.unknown", file.getFileName()), unknown);
    } catch (IOException unreadable) {
      throw new IOException(Words.of("chat.sound.unreadable", file.getFileName()), unreadable);
    }
    throw new IOException(Words.of("chat.sound.silent", file.getFileName(), MOST_SECONDS));
  }

  void save(Path file) throws IOException {
    Files.createDirectories(file.getParent());
    WholeFile.write(file, clip.toWav());
  }

  /** Blocks until it has been heard. */
  void play(Devices.Speaker speaker) throws DeviceException {
    clip.play(speaker, () -> true);
  }
}
