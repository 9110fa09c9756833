package org.overlook.desktop.ui.aircraft;

import static org.overlook.desktop.ui.kit.Widgets.label;
import static org.overlook.desktop.ui.kit.Widgets.styled;

import javafx.geometry.Point2D;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import org.overlook.core.classroom.aircraft.AircraftModel;
import org.overlook.desktop.render.scene.ModelPreview;
import org.overlook.desktop.render.scene.TerrainView;
import org.overlook.desktop.ui.kit.Messages;

/** A model that a drag or the arrow keys turn, so that every side of it can be seen. */
final class ModelTurntable extends StackPane {
  private static final double KEY_DEGREES = 15;
  private static final double DEGREES_PER_PIXEL = 0.7;

  private final ModelPreview modelPreview = new ModelPreview(436, 280);
  private Point2D grabbed = Point2D.ZERO;

  ModelTurntable(AircraftModel model) {
    modelPreview.show(model);
    String hint = Messages.of(TerrainView.available() ? "aircraft.drag" : "aircraft.flat");
    styled(this, "turntable").getChildren().addAll(modelPreview, label(hint));
    setAccessibleText(hint);
    setFocusTraversable(true);
    setOnMousePressed(
        press -> {
          grabbed = new Point2D(press.getX(), press.getY());
          requestFocus();
        });
    setOnMouseDragged(
        drag -> {
          Point2D at = new Point2D(drag.getX(), drag.getY());
          Point2D by = at.subtract(grabbed).multiply(DEGREES_PER_PIXEL);
          turn(by.getX(), by.getY());
          grabbed = at;
        });
    setOnKeyPressed(this::press);
  }

  private void press(KeyEvent key) {
    switch (key.getCode()) {
      case LEFT -> turn(-KEY_DEGREES, 0);
      case RIGHT -> turn(KEY_DEGREES, 0);
      case UP -> turn(0, -KEY_DEGREES);
      case DOWN -> turn(0, KEY_DEGREES);
      default -> {
        return;
      }
    }
    key.consume();
  }

  private void turn(double rightDegrees, double downDegrees) {
    modelPreview.turn().set(modelPreview.turn().get() - rightDegrees);
    modelPreview.tilt().set(Math.max(-90, Math.min(90, modelPreview.tilt().get() + downDegrees)));
  }
}
