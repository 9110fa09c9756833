package org.overlook.desktop.ui.lesson;

import static org.overlook.desktop.ui.kit.Widgets.button;
import static org.overlook.desktop.ui.kit.Widgets.iconOnly;
import static org.overlook.desktop.ui.kit.Widgets.row;
import static org.overlook.desktop.ui.kit.Widgets.styled;
import static org.overlook.desktop.ui.kit.Widgets.wide;

import atlantafx.base.theme.Styles;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Slider;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.overlook.core.storage.Setting;
import org.overlook.core.tour.TourPlayer;
import org.overlook.core.tour.TourState;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.desktop.ui.kit.Preferences;

/** Back, play, pause, next, and a slider to scrub along the tour. */
final class TourControls extends VBox {
  private final TourPlayer tourPlayer;
  private final Preferences preferences;
  private final Slider slider;
  private final Button back;
  private final Button next;
  private final Button play;
  private final FontIcon playIcon = new FontIcon(MaterialDesignP.PLAY);
  private boolean showing;

  TourControls(TourPlayer tourPlayer, Preferences preferences) {
    this.tourPlayer = tourPlayer;
    this.preferences = preferences;
    slider =
        styled(
            new Slider(0, Math.max(1e-9, tourPlayer.itinerary().stops().size() - 1), 0),
            Styles.SMALL,
            "keeps-focus");
    slider.setId("lesson-scrub");
    slider.setAccessibleText(Messages.of("lesson.scrub"));
    slider.setBlockIncrement(0.1);
    slider
        .valueProperty()
        .addListener(
            (changed, was, now) -> {
              if (!showing) {
                tourPlayer.scrub(now.doubleValue(), System.nanoTime());
              }
            });
    back = wide(button("lesson.back", MaterialDesignC.CHEVRON_LEFT, () -> goTo(stop() - 1)));
    next =
        wide(
            button(
                "lesson.next",
                MaterialDesignC.CHEVRON_RIGHT,
                () -> goTo(stop() + 1),
                Styles.ACCENT));
    next.setContentDisplay(ContentDisplay.RIGHT);
    play = iconOnly(button("lesson.play", MaterialDesignP.PLAY, this::playOrPause));
    play.setGraphic(playIcon);
    styled(this, "transport").getChildren().addAll(slider, row(back, play, next));
  }

  /** Flies to a stop or, with reduced motion, jumps there. */
  void goTo(int stop) {
    if (preferences.isOn(Setting.REDUCED_MOTION)) {
      tourPlayer.scrub(stop, System.nanoTime());
    } else {
      tourPlayer.goTo(stop, System.nanoTime());
    }
  }

  void show(TourState now) {
    showing = true;
    slider.setValue(
        slider.isValueChanging() ? slider.getValue() : tourPlayer.itinerary().position(now));
    showing = false;
    back.setDisable(now.stop() == 0);
    next.setDisable(now.stop() == tourPlayer.itinerary().stops().size() - 1);
    playIcon.setIconCode(now.playing() ? MaterialDesignP.PAUSE : MaterialDesignP.PLAY);
  }

  private int stop() {
    return tourPlayer.now(System.nanoTime()).stop();
  }

  private void playOrPause() {
    long nowNanos = System.nanoTime();
    if (tourPlayer.now(nowNanos).playing()) {
      tourPlayer.pause(nowNanos);
    } else if (preferences.isOn(Setting.REDUCED_MOTION)) {
      goTo(stop() + 1);
    } else {
      tourPlayer.play(nowNanos);
    }
  }
}
