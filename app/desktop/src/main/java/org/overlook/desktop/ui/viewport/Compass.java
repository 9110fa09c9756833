package org.overlook.desktop.ui.viewport;

import static org.overlook.desktop.ui.kit.Widgets.styled;

import javafx.scene.Group;
import javafx.scene.control.Button;
import javafx.scene.control.Tooltip;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Polygon;
import org.overlook.desktop.ui.kit.Messages;

/** A needle that points north. Pressing it turns the view that way. */
final class Compass extends Button {
  private final Group rose;

  Compass(Runnable faceNorth) {
    // The N is a shape, not text, which JavaFX would cache at every angle.
    Polygon letter =
        styled(
            new Polygon(
                -4, -16, -4, -25, -1.6, -25, 2, -19.4, 2, -25, 4, -25, 4, -16, 1.6, -16, -2, -21.6,
                -2, -16),
            "letter");
    rose =
        new Group(
            new Circle(27, Color.TRANSPARENT),
            styled(new Polygon(0, -13, 6, 2, -6, 2), "north"),
            styled(new Polygon(0, 18, 6, 2, -6, 2), "south"),
            letter);
    setGraphic(rose);
    setId("compass");
    getStyleClass().setAll("compass");
    setAccessibleText(Messages.of("compass.help"));
    setTooltip(new Tooltip(Messages.of("compass.help")));
    setOnAction(pressed -> faceNorth.run());
  }

  void show(double headingDegrees) {
    rose.setRotate(-headingDegrees);
  }
}
