package org.overlook.bench.start;

import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.text.Font;
import javafx.stage.Stage;

/**
 * The baseline: a JavaFX window of Overlook's size, with one label in it for {@link ScreenWatcher}
 * to see.
 */
public final class EmptyWindow {
  private EmptyWindow() {}

  public static void main(String[] arguments) {
    Platform.startup(
        () -> {
          Label label = new Label("An empty window");
          label.setFont(Font.font(32));
          label.relocate(24, 24);
          Stage stage = new Stage();
          stage.setScene(new Scene(new Pane(label), 1280, 720));
          stage.setX(0);
          stage.setY(0);
          stage.show();
        });
  }
}
