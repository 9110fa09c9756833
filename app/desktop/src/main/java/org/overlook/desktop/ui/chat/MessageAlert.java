package org.overlook.desktop.ui.chat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.logging.Logger;
import org.overlook.core.audio.AudioDevices;
import org.overlook.core.audio.DeviceException;
import org.overlook.core.storage.Settings;
import org.overlook.desktop.ui.talk.SoundSettings;
import org.overlook.network.chat.ChatMessage;

/** Plays the alert sound for new messages that are out of sight, according to the settings. */
final class MessageAlert {
  /** Which messages ring. The names are stored, so they never change. */
  enum When {
    ALL,
    PRIVATE,
    NEVER
  }

  private static final String WHEN_KEY = "chat.alert";
  private static final String NAME_KEY = "chat.alertSound";
  private static final long REST_MILLIS = 4000;
  private static final Logger LOG = Logger.getLogger(MessageAlert.class.getName());

  private final Settings settings;
  private final Path ownSound;
  private final AudioDevices devices;
  private final Executor threads;
  private final AtomicBoolean ringing = new AtomicBoolean();
  private long restsUntilMillis;

  /**
   * A chosen sound is copied into {@code folder}, so that it still works if the original is moved.
   */
  MessageAlert(Settings settings, Path folder, AudioDevices devices, Executor threads) {
    this.settings = settings;
    this.ownSound = folder.resolve("chat-alert.wav");
    this.devices = devices;
    this.threads = threads;
  }

  When when() {
    return Arrays.stream(When.values())
        .filter(it -> it.name().equalsIgnoreCase(settings.text(WHEN_KEY).strip()))
        .findAny()
        .orElse(When.ALL);
  }

  void setWhen(When when) {
    settings.setText(WHEN_KEY, when.name().toLowerCase(Locale.ROOT));
  }

  /** The name of the file that was chosen, or nothing for the standard sound. */
  String soundName() {
    return settings.text(NAME_KEY);
  }

  /**
   * Copies a sound, and returns the name to pass to {@link #use}. Blocks. A bad file leaves the
   * sound as it was.
   */
  String copy(Path file) throws IOException {
    AlertSound.read(file).save(ownSound);
    return file.getFileName().toString();
  }

  void use(String soundName) {
    settings.setText(NAME_KEY, soundName);
  }

  /**
   * Rings once for a burst of messages, and at most once for history, which arrives newest first.
   */
  void announce(List<ChatMessage> unseen) {
    When when = when();
    for (ChatMessage chatMessage : unseen) {
      boolean wanted = when == When.ALL || (when == When.PRIVATE && chatMessage.to().namesPeople());
      if (wanted && chatMessage.epochMillis() >= restsUntilMillis) {
        restsUntilMillis = chatMessage.epochMillis() + REST_MILLIS;
        ring(() -> {});
      }
    }
  }

  /**
   * Plays the sound without blocking. {@code unheard} runs, on another thread, if no speaker can be
   * used.
   */
  void ring(Runnable unheard) {
    boolean own = !soundName().isEmpty();
    AudioDevices.Choice choice = new SoundSettings(settings).speaker();
    if (ringing.compareAndSet(false, true)) {
      threads.execute(() -> play(own, choice, unheard));
    }
  }

  private void play(boolean own, AudioDevices.Choice choice, Runnable unheard) {
    AlertSound chime = own ? ownOrStandard() : AlertSound.standard();
    try (AudioDevices.Speaker speaker = devices.speaker(choice)) {
      chime.play(speaker);
    } catch (DeviceException noSpeaker) {
      unheard.run();
    } finally {
      ringing.set(false);
    }
  }

  private AlertSound ownOrStandard() {
    try {
      return AlertSound.read(ownSound);
    } catch (IOException lost) {
      LOG.warning(lost.getMessage());
      return AlertSound.standard();
    }
  }
}
