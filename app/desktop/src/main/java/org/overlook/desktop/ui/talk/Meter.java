package org.overlook.desktop.ui.talk;

import javafx.scene.control.ProgressBar;
import javafx.scene.layout.Region;
import org.overlook.core.audio.Intercom;
import org.overlook.core.audio.Take;
import org.overlook.desktop.ui.kit.Widgets;
import org.overlook.desktop.ui.kit.Words;

/** A bar that shows how loud the microphone is. */
final class Meter {
  private final ProgressBar bar = Widgets.wide(Widgets.styled(new ProgressBar(0), "talk-meter"));

  Meter() {
    bar.setAccessibleText(Words.of("talk.level"));
  }

  Region node() {
    return bar;
  }

  void refresh(Intercom intercom) {
    bar.setProgress(intercom.take().map(Take::level).orElse(0.0));
  }
}
