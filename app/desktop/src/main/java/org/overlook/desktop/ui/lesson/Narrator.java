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
import org.overlook.core.audio.Clip;
import org.overlook.core.audio.DeviceException;
import org.overlook.core.audio.Devices;
import org.overlook.core.audio.JavaSound;
import org.overlook.desktop.ui.kit.Shell;
import org.overlook.desktop.ui.kit.Words;
import org.overlook.desktop.ui.talk.SoundSettings;
import org.overlook.lesson.model.Pack;

/** A button that plays a stop's narration, and stops it. */
public final class Narrator extends ToggleButton {
  private static final int MOST_SECONDS = 600;

  private final Shell shell;
  private final Pack.Asset wav;
  private AtomicBoolean wanted = new AtomicBoolean();

  public Narrator(Shell shell, Pack.Asset wav) {
    super(Words.of("lesson.listen"), new FontIcon(MaterialDesignV.VOLUME_HIGH));
    this.shell = shell;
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
      Devices.Choice speaker = new SoundSettings(shell.preferences().stored()).speaker();
      shell
          .jobs()
          .quietly(
              () -> play(speaker, playing),
              trouble -> {
                trouble.ifPresent(key -> shell.notices().show(Words.of(key)));
                setSelected(isSelected() && !playing.get());
              });
    }
  }

  private Optional<String> play(Devices.Choice choice, AtomicBoolean playing) {
    try (Devices.Speaker speaker = new JavaSound().speaker(choice)) {
      Clip.read(new ByteArrayInputStream(wav.read()), MOST_SECONDS).play(speaker, playing::get);
      return Optional.empty();
    } catch (DeviceException silent) {
      return Optional.of("lesson.listen.device");
    } catch (IOException | UnsupportedAudioFileException unreadable) {
      return Optional.of("lesson.listen.file");
    }
  }
}
