package org.overlook.desktop.ui.talk;

import javafx.scene.control.ProgressBar;
import javafx.scene.layout.Region;
import org.overlook.core.audio.Intercom;
import org.overlook.core.audio.MicrophoneCapture;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.desktop.ui.kit.Widgets;

/** A bar that shows how loud the microphone is. */
final class LevelMeter {
  private final ProgressBar bar = Widgets.wide(Widgets.styled(new ProgressBar(0), "talk-meter"));

  LevelMeter() {
    bar.setAccessibleText(Messages.of("talk.level"));
  }

  Region node() {
    return bar;
  }

  void refresh(Intercom intercom) {
    bar.setProgress(intercom.microphoneCapture().map(MicrophoneCapture::level).orElse(0.0));
  }
}
