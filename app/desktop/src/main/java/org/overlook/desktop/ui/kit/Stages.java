package org.overlook.desktop.ui.kit;

import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.geometry.Dimension2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.util.Duration;

/** Opens windows at the size that the screens are laid out for. */
public final class Stages {
  private Stages() {}

  /** Shows a stage at 1280 x 720, or as near as the screen allows. It may then be made smaller. */
  public static void show(Stage stage) {
    show(stage, new Dimension2D(1280, 720), new Dimension2D(1000, 600));
  }

  public static void show(Stage stage, Dimension2D wanted, Dimension2D least) {
    Rectangle2D screen = Screen.getPrimary().getVisualBounds();
    double width = Math.min(wanted.getWidth(), screen.getWidth());
    double height = Math.min(wanted.getHeight(), screen.getHeight());
    stage.setX(screen.getMinX() + (screen.getWidth() - width) / 2);
    stage.setY(screen.getMinY() + (screen.getHeight() - height) / 2);
    stage.setWidth(width);
    stage.setHeight(height);
    // On GTK, a program's first window can shrink to its least size just after it shows.
    stage.setMinWidth(width);
    stage.setMinHeight(height);
    PauseTransition opening = new PauseTransition(Duration.seconds(2));
    opening.setOnFinished(
        opened -> {
          stage.setMinWidth(Math.min(least.getWidth(), width));
          stage.setMinHeight(Math.min(least.getHeight(), height));
        });
    stage.getIcons().setAll(Widgets.icon());
    stage.show();
    opening.play();
  }

  /**
   * Runs an action after the scene's next layout, once its present content has been sent to be
   * painted.
   */
  public static void afterPulse(Scene scene, Runnable action) {
    scene.addPostLayoutPulseListener(
        new Runnable() {
          @Override
          public void run() {
            scene.removePostLayoutPulseListener(this);
            Platform.runLater(action);
          }
        });
    Platform.requestNextPulse();
  }
}
