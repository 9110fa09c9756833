package org.overlook.desktop.ui.lesson;

import static org.overlook.desktop.ui.kit.Widgets.styled;

import atlantafx.base.theme.Styles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.scene.control.ToggleButton;
import javax.sound.sampled.UnsupportedAudioFileException;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;
import org.overlook.core.audio.AudioDevices;
import org.overlook.core.audio.DeviceException;
import org.overlook.core.audio.JavaSound;
import org.overlook.core.audio.SoundClip;
import org.overlook.desktop.ui.kit.Jobs;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.desktop.ui.kit.Preferences;
import org.overlook.desktop.ui.kit.Toasts;
import org.overlook.desktop.ui.talk.SoundSettings;
import org.overlook.lesson.model.LessonPack;

/** A button that plays a stop's narration, and stops it. */
public final class NarrationButton extends ToggleButton {
  private static final int MOST_SECONDS = 600;

  private final Jobs jobs;
  private final Toasts toasts;
  private final Preferences preferences;
  private final LessonPack.Asset wav;
  private AtomicBoolean wanted = new AtomicBoolean();

  public NarrationButton(Jobs jobs, Toasts toasts, Preferences preferences, LessonPack.Asset wav) {
    super(Messages.of("lesson.listen"), new FontIcon(MaterialDesignV.VOLUME_HIGH));
    this.jobs = jobs;
    this.toasts = toasts;
    this.preferences = preferences;
    this.wav = wav;
    styled(this, Styles.SMALL).setId("lesson-listen");
    selectedProperty().addListener((changed, was, on) -> turn(on));
    sceneProperty().addListener((changed, was, now) -> setSelected(isSelected() && now != null));
  }

  private void turn(boolean on) {
    wanted.set(false);
    if (on) {
      AtomicBoolean playing = new AtomicBoolean(true);
      wanted = playing;
      AudioDevices.Choice speaker = new SoundSettings(preferences.stored()).speaker();
      jobs.quietly(
          () -> play(speaker, playing),
          error -> {
            error.ifPresent(key -> toasts.show(Messages.of(key)));
            setSelected(isSelected() && !playing.get());
          });
    }
  }

  private Optional<String> play(AudioDevices.Choice choice, AtomicBoolean playing) {
    try (AudioDevices.Speaker speaker = new JavaSound().speaker(choice)) {
      SoundClip.read(new ByteArrayInputStream(wav.read()), MOST_SECONDS)
          .play(speaker, playing::get);
      return Optional.empty();
    } catch (DeviceException silent) {
      return Optional.of("lesson.listen.device");
    } catch (IOException | UnsupportedAudioFileException unreadable) {
      return Optional.of("lesson.listen.file");
    }
  }
}
