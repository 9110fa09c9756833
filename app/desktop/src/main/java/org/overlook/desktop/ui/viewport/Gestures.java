package org.overlook.desktop.ui.viewport;

import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;

/**
 * Reads the wheel, a touchpad and a touch screen over a view. JavaFX reports one finger's drag both
 * as a mouse drag and as a scroll, and goes on reporting the first finger as the mouse during a
 * pinch. Here each counts once.
 */
final class Gestures {
  private static final double ZOOM_PER_NOTCH = 0.78;

  /** What JavaFX reports for one notch of a wheel. */
  private static final double NOTCH = 40;

  /** What a view does with gestures. One finger's drag reaches it as the mouse. */
  interface Listener {
    /** Scales the distance to the ground under a pixel. */
    void zoom(Point2D pixel, double factor);

    /** Called with the zoom when the wheel turns. Away from the person is positive. */
    default void wheel(double notches) {}

    /** Two fingers have turned clockwise. */
    default void twist(double degrees) {}

    /** Two fingers have moved down the screen together. */
    default void tilt(double pixels) {}
  }

  private final Listener listener;
  private boolean severalFingers;

  private Gestures(Listener listener) {
    this.listener = listener;
  }

  static void listen(Node view, Listener listener) {
    Gestures gestures = new Gestures(listener);
    view.setOnTouchPressed(touch -> gestures.severalFingers = touch.getTouchCount() > 1);
    view.addEventFilter(MouseEvent.MOUSE_DRAGGED, gestures::dropDuringPinch);
    view.setOnScroll(gestures::scroll);
    view.setOnZoom(
        pinch -> {
          if (!pinch.isInertia() && pinch.getZoomFactor() > 0) {
            listener.zoom(new Point2D(pinch.getX(), pinch.getY()), 1 / pinch.getZoomFactor());
          }
        });
    view.setOnRotate(turn -> listener.twist(turn.isInertia() ? 0 : turn.getAngle()));
  }

  private void dropDuringPinch(MouseEvent drag) {
    if (severalFingers && drag.isSynthesized()) {
      drag.consume();
    }
  }

  private void scroll(ScrollEvent event) {
    if (!event.isDirect()) {
      double notches = event.getDeltaY() / NOTCH;
      listener.wheel(notches);
      listener.zoom(new Point2D(event.getX(), event.getY()), Math.pow(ZOOM_PER_NOTCH, notches));
    } else if (event.getTouchCount() > 1) {
      listener.tilt(event.getDeltaY());
    }
  }
}
